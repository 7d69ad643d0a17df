//! Copies the user's comments into a rewritten case.
//!
//! This works on bytes, so that a comment in a legacy encoding is preserved exactly.

/// The position of a line in a case, not counting blank lines and comments.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct LineAnchor {
    /// The number of `status:` lines so far.
    result: usize,
    /// The number of lines since the last of those.
    offset: usize,
}

impl LineAnchor {
    const END: Self = Self {
        result: usize::MAX,
        offset: 0,
    };

    /// Moves on to `line`.
    fn advance(&mut self, line: &[u8]) {
        if line.trim_ascii_start().starts_with(b"status:") {
            self.result += 1;
            self.offset = 0;
        } else {
            self.offset += 1;
        }
    }
}

/// Returns `new` with the comments of `old`. Each comment goes above the line of `new` that has the
/// same position as the line that it belonged to.
pub(super) fn merge(old: &[u8], new: &str) -> Vec<u8> {
    let mut comments = find_comments(old).into_iter().peekable();
    let mut merged = Vec::new();
    let mut write_line = |line: &[u8]| merged.extend([line, b"\n"].concat());
    let mut current = LineAnchor::default();
    for line in new.lines().map(str::as_bytes) {
        if !line.is_empty() {
            current.advance(line);
            while let Some((_, comment)) = comments.next_if(|&(anchor, _)| anchor <= current) {
                write_line(comment);
            }
        }
        write_line(line);
    }
    for (_, comment) in comments {
        write_line(comment);
    }
    merged
}

/// Each comment, with the position of the line that it is on or above.
fn find_comments(text: &[u8]) -> Vec<(LineAnchor, &[u8])> {
    let mut anchored = Vec::new();
    let mut pending = Vec::new();
    let mut current = LineAnchor::default();
    for line in text.split(|byte| b"\r\n".contains(byte)) {
        let (content, comment) = line.split_at(memchr::memchr(b'#', line).unwrap_or(line.len()));
        if !comment.is_empty() {
            pending.push(comment);
        }
        if !content.trim_ascii().is_empty() {
            current.advance(content);
            anchored.extend(pending.drain(..).map(|comment| (current, comment)));
        }
    }
    anchored.extend(
        pending
            .into_iter()
            .map(|comment| (LineAnchor::END, comment)),
    );
    anchored
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_keep_their_positions() {
        let old = "# a\nheader\n# b\nstatus: 1\nrow # c\nrow\n  # d\nrow\n# e\nstatus: 2\n# f";
        let new = "header\n\nstatus: 3\nline\n\nstatus: 4\nline\n";
        let both = "# a\nheader\n\n# b\nstatus: 3\n# c\nline\n\n# d\n# e\nstatus: 4\nline\n# f\n";
        for line_end in ["\n", "\r\n", "\r"] {
            let merged = merge(old.replace('\n', line_end).as_bytes(), new);
            assert_eq!(String::from_utf8(merged).unwrap(), both);
        }
        assert_eq!(merge(both.as_bytes(), new), both.as_bytes());
    }

    #[test]
    fn a_comment_is_kept_when_its_result_is_removed() {
        let old = b"status: 1\n# caf\xe9\nstatus: 2\n";
        assert_eq!(merge(old, "status: 3\n"), b"status: 3\n# caf\xe9\n");
    }
}
