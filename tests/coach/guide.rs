//! The guide to the techniques says what the program does.

use std::path::Path;

use super::json;

#[test]
fn each_example_needs_the_technique_that_its_picture_is_named_after() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let guide = std::fs::read_to_string(docs.join("techniques.md")).unwrap();
    let pictures = guide.lines().filter_map(|line| {
        line.strip_prefix("<img src=\"techniques/")?
            .split('.')
            .next()
    });
    let positions = guide
        .lines()
        .filter_map(|line| line.strip_prefix("    snapdoku hint "));
    assert!(pictures.clone().count() > 0);
    assert_eq!(pictures.clone().count(), positions.clone().count());

    for (technique, position) in pictures.zip(positions) {
        let hint = json(&["hint", position], 0);
        let first_step = hint["before"].get(0).unwrap_or(&hint["step"]);
        assert_eq!(first_step["technique"], technique);
        assert!(docs.join(format!("techniques/{technique}.png")).is_file());
    }
}
