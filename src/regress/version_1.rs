//! Cases in version 1 of the format, as it was saved and as people edit it.
//!
//! Users keep such files, so these must always parse the same. Add new samples; do not edit these.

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

/// Each result's statuses and, if it has a grid, its boxes, clues and digits.
fn summarize(text: &str) -> Vec<String> {
    let case: Case = text.parse().unwrap();
    let results = case.results.iter().map(|result| {
        let mut summary = result.status_names();
        if let Some(position) = result.position {
            let shape = position.shape();
            let clues = result.clues_known.then(|| position.givens().to_string());
            summary += &format!(
                " {shape} {} {}",
                clues.as_deref().unwrap_or("?"),
                position.digits()
            );
        }
        summary
    });
    results.collect()
}

#[test]
fn a_saved_case_is_read_in_full_and_rewritten_as_version_2() {
    assert_eq!(
        summarize(AS_SAVED),
        [
            "multiple 3x2 1.........3...4......5...6.........2 12........3...4..6...5...6.........2",
            "unsupported",
            "unsolvable 2x2 11....2..3.....4 11....2..3.....4",
        ]
    );
    assert_eq!(
        AS_SAVED.parse::<Case>().unwrap().to_string(),
        AS_SAVED.replace("case 1", "case 2")
    );
}

#[test]
fn an_edited_case_is_read_in_full_with_any_line_ends() {
    let nine = "...3......3....97.418............2...43...16...162.7...79..45.......3......87...4";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            summarize(&AS_EDITED.replace('\n', line_end)),
            [
                "solved or uncertain 2x3 ? 634............1.6.2....5.241..1.6..",
                &format!("solved 3x3 {nine} {nine}"),
                "no-puzzle or unsupported",
            ]
        );
    }
}
