//! Checks every use of `tr!` against the catalogue, since the compiler cannot.

use std::collections::BTreeMap;
use std::path::Path;

use super::catalogue::ENGLISH;

/// Each message's ID and source text.
fn messages() -> BTreeMap<&'static str, String> {
    let mut messages = Vec::new();
    for line in ENGLISH.lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            Some((id, text)) => messages.push((id, text.to_owned())),
            None => messages
                .last_mut()
                .map_or((), |(_, text)| text.push_str(line)),
        }
    }
    messages.into_iter().collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// The text between the parentheses of each `tr!` under `folder`, where the ID is a literal.
fn calls(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            found.extend(calls(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs")
            && !path.ends_with(file!())
        {
            let source = std::fs::read_to_string(path).unwrap();
            let source = source.replace("_str!(", "");
            for (start, name) in source.match_indices("tr!(") {
                let rest = &source[start + name.len()..];
                let mut depth = 1;
                let call: String = (rest.trim_start().chars())
                    .take_while(|&letter| {
                        depth += i32::from(letter == '(') - i32::from(letter == ')');
                        depth > 0
                    })
                    .collect();
                found.extend(call.starts_with('"').then_some(call));
            }
        }
    }
    found
}

#[test]
fn every_call_names_a_message_and_passes_its_arguments() {
    let messages = messages();
    let calls = calls(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(!calls.is_empty());
    for call in calls {
        let (id, arguments) = call[1..].split_once('"').unwrap();
        let text = messages.get(id).unwrap_or_else(|| panic!("no `{id}`"));
        for variable in text.split('$').skip(1).flat_map(|rest| words(rest).next()) {
            let is_passed = variable.is_empty() || words(arguments).any(|word| word == variable);
            assert!(is_passed, "`{id}` needs `{variable}`");
        }
    }
}
