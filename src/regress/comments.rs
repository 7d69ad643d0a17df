//! Carrying the user's comments over to a rewritten case.
//!
//! This works on bytes, so that a comment in an old encoding stays as it was.

/// Where a line is: after how many `status:` lines, and how far after the last.
type Place = (usize, usize);

/// `new` with the comments of `old`, each above the line that has taken the place of its own.
pub(super) fn carried_over(old: &[u8], new: &str) -> Vec<u8> {
    let mut comments = comments_of(old).into_iter().peekable();
    let mut text = Vec::new();
    let mut write = |line: &[u8]| text.extend([line, b"\n"].concat());
    let mut place = (0, 0);
    for line in new.lines().map(str::as_bytes) {
        if !line.is_empty() {
            place = next_place(place, line);
            while let Some((_, comment)) = comments.next_if(|&(above, _)| above <= place) {
                write(comment);
            }
        }
        write(line);
    }
    comments.for_each(|(_, comment)| write(comment));
    text
}

/// Each comment, with the place of the line that it stands above or on.
fn comments_of(text: &[u8]) -> Vec<(Place, &[u8])> {
    let (mut comments, mut waiting) = (Vec::new(), Vec::new());
    let mut place = (0, 0);
    for line in text.split(|byte| b"\r\n".contains(byte)) {
        let start = memchr::memchr(b'#', line).unwrap_or(line.len());
        let (content, comment) = line.split_at(start);
        waiting.extend((!comment.is_empty()).then_some(comment));
        if !content.trim_ascii().is_empty() {
            place = next_place(place, content);
            comments.extend(waiting.drain(..).map(|comment| (place, comment)));
        }
    }
    comments.extend(waiting.into_iter().map(|last| ((usize::MAX, 0), last)));
    comments
}

fn next_place((results, lines): Place, line: &[u8]) -> Place {
    if line.trim_ascii_start().starts_with(b"status:") {
        (results + 1, 0)
    } else {
        (results, lines + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_keep_their_places() {
        let old = "# a\nheader\n# b\nstatus: 1\nrow # c\nrow\n  # d\nrow\n# e\nstatus: 2\n# f";
        let new = "header\n\nstatus: 3\nline\n\nstatus: 4\nline\n";
        let both = "# a\nheader\n\n# b\nstatus: 3\n# c\nline\n\n# d\n# e\nstatus: 4\nline\n# f\n";
        for end in ["\n", "\r\n", "\r"] {
            let merged = carried_over(old.replace('\n', end).as_bytes(), new);
            assert_eq!(String::from_utf8(merged).unwrap(), both);
        }
        assert_eq!(carried_over(both.as_bytes(), new), both.as_bytes());
    }

    #[test]
    fn a_comment_outlives_its_result() {
        let old = b"status: 1\n# caf\xe9\nstatus: 2\n";
        assert_eq!(carried_over(old, "status: 3\n"), b"status: 3\n# caf\xe9\n");
    }
}
