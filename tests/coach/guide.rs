//! Checks that the guide to the techniques matches the program.

use std::collections::BTreeSet;
use std::fs::read_to_string;
use std::path::Path;

use super::json;

/// Direct pointing always finds the same move before direct claiming does, and a guess has nothing
/// to show.
const WITHOUT_AN_IMAGE: [&str; 2] = ["direct-claiming", "guess"];

#[test]
fn each_technique_has_an_image_and_an_example_that_needs_it() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let index = read_to_string(docs.join("techniques.md")).unwrap();
    let rows = index.lines().filter(|line| line.starts_with("| [`"));
    assert!(rows.clone().count() > 0);
    for row in rows {
        let mut names = row.split('`').skip(1).step_by(2);
        let family = names.next().unwrap();
        let page = read_to_string(docs.join(format!("techniques/{family}.md"))).unwrap();
        let after = |start| {
            page.lines()
                .filter_map(move |line| line.strip_prefix(start))
        };
        let images = after("<img src=\"pictures/").filter_map(|rest| rest.split('.').next());

        let mut shown = BTreeSet::new();
        for (technique, arguments) in images.zip(after("    snapdoku ")) {
            let hint = json(&Vec::from_iter(arguments.split(' ')), 0);
            let first_step = hint["before"].get(0).unwrap_or(&hint["step"]);
            assert_eq!(first_step["technique"], technique);
            assert!(
                docs.join(format!("techniques/pictures/{technique}.png"))
                    .is_file()
            );
            shown.insert(technique);
        }
        assert_eq!(
            shown,
            names
                .filter(|name| !WITHOUT_AN_IMAGE.contains(name))
                .collect()
        );
    }
}
