//! Cases as the first release wrote them, and as people edited them. Users keep such files, so each
//! must go on meaning the same. Add to these texts, and change none.

use super::Case;

const AS_SAVED: &str = "\
snapdoku case 1

status: multiple
box: 3x2
+----------+----------+
|  1 +2  . |  .  .  . |
|  .  .  . |  .  3  . |
+----------+----------+
|  .  .  4 |  .  . +6 |
|  .  .  . |  5  .  . |
+----------+----------+
|  .  6  . |  .  .  . |
|  .  .  . |  .  .  2 |
+----------+----------+

status: unsupported

status: unsolvable
box: 2x2
+-----+-----+
| 1 1 | . . |
| . . | 2 . |
+-----+-----+
| . 3 | . . |
| . . | . 4 |
+-----+-----+
";

const AS_EDITED: &str = "\
\u{feff}# Three from one page.
snapdoku case 1
status: solved or uncertain
  clues: unknown
box: 2x3
6+34............1.6.2....5.241..1.6..

# Nine by nine, with the usual boxes.
status: solved
...3......3....97.418............2...43...16...162.7...79..45.......3......87...4
status: no-puzzle or unsupported
";

/// Each result as its statuses, and its boxes, clues and digits if it has a grid.
fn meaning(text: &str) -> Vec<String> {
    let case: Case = text.parse().unwrap();
    let results = case.0.iter().map(|result| {
        let mut words = result.status_names();
        if let Some(position) = result.position {
            let shape = position.shape();
            let clues = result.clues_known.then(|| position.givens().to_string());
            words += &format!(
                " {shape} {} {}",
                clues.as_deref().unwrap_or("?"),
                position.digits()
            );
        }
        words
    });
    results.collect()
}

#[test]
fn a_saved_case_opens_whole_and_is_written_back_the_same() {
    assert_eq!(
        meaning(AS_SAVED),
        [
            "multiple 3x2 1.........3...4......5...6.........2 12........3...4..6...5...6.........2",
            "unsupported",
            "unsolvable 2x2 11....2..3.....4 11....2..3.....4",
        ]
    );
    assert_eq!(AS_SAVED.parse::<Case>().unwrap().to_string(), AS_SAVED);
}

#[test]
fn an_edited_case_opens_whole_with_any_line_ends() {
    let nine = "...3......3....97.418............2...43...16...162.7...79..45.......3......87...4";
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            meaning(&AS_EDITED.replace('\n', end)),
            [
                "solved or uncertain 2x3 ? 634............1.6.2....5.241..1.6..",
                &format!("solved 3x3 {nine} {nine}"),
                "no-puzzle or unsupported",
            ]
        );
    }
}
