//! Finds URLs in running text.
//!
//! A strict URL parser would miss many: people omit the scheme, and chat programs drop a slash.

use std::borrow::Cow;
use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::prefix_while;

/// The characters that end a URL in prose, in a quoted field or in HTML.
const TERMINATORS: [char; 5] = [' ', '\t', '"', '<', '>'];

/// A URL within a line of text.
pub(crate) struct WebLink<'a> {
    /// In lower case.
    pub host: String,
    /// The path, query and fragment, still percent-encoded.
    pub target: &'a str,
    /// The target and the rest of the line. A payload continues here if its `+` signs have been
    /// turned into spaces.
    tail: &'a str,
    /// The link's byte range in its line.
    pub span: Range<usize>,
}

impl<'a> WebLink<'a> {
    /// The links in `line`, in order.
    pub fn find_all(line: &'a str) -> impl Iterator<Item = Self> {
        let mut previous_end = 0;
        line.match_indices('/').filter_map(move |(slash, _)| {
            if slash < previous_end {
                return None;
            }
            let link = Self::at_slash(line, slash)?;
            previous_end = link.span.end;
            Some(link)
        })
    }

    /// The link whose first slash is at byte `slash`, following either its scheme or its host.
    fn at_slash(line: &'a str, slash: usize) -> Option<Self> {
        let is_host_char = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
        let (before, after) = line.split_at(slash);
        let scheme = before.strip_suffix(':');
        let start = scheme
            .unwrap_or(before)
            .trim_end_matches(is_host_char)
            .len();
        let from_host = match scheme {
            Some(scheme) if scheme.ends_with(char::is_alphabetic) => after.trim_start_matches('/'),
            None if is_domain(&before[start..]) => &line[start..],
            _ => return None,
        };
        let host = prefix_while(from_host, is_host_char);
        let tail = &from_host[host.len()..];
        let precedes_next_link = |index: usize| {
            tail[index..].starts_with([',', ';', '|']) && tail[index + 1..].starts_with("http")
        };
        let end = tail
            .char_indices()
            .find(|&(index, c)| TERMINATORS.contains(&c) || precedes_next_link(index))
            .map_or(tail.len(), |(index, _)| index);
        host.contains(char::is_alphabetic).then(|| Self {
            host: host.to_ascii_lowercase(),
            target: &tail[..end],
            tail,
            span: start..line.len() - tail.len() + end,
        })
    }

    /// Whether the host is `domain` or one of its subdomains.
    pub fn has_domain(&self, domain: &str) -> bool {
        let subdomain = self.host.strip_suffix(domain);
        subdomain.is_some_and(|name| name.is_empty() || name.ends_with('.'))
    }

    /// The path, without leading or trailing slashes.
    pub fn path(&self) -> &'a str {
        prefix_while(self.target, |c| c != '?' && c != '#').trim_matches('/')
    }

    /// The decoded value of a query parameter.
    pub fn parameter(&self, name: &str) -> Option<Cow<'a, str>> {
        let rest = &self.target[self.value_offset(name)?..];
        Some(percent_decode(prefix_while(rest, |c| c != '&' && c != '#')))
    }

    /// The rest of the line from the value of the parameter `name`, or else from the path.
    pub fn tail_from(&self, name: &str) -> &'a str {
        match self.value_offset(name) {
            Some(offset) => &self.tail[offset..],
            None => self.tail.trim_start_matches('/'),
        }
    }

    fn value_offset(&self, name: &str) -> Option<usize> {
        // A parameter follows a semicolon when `&` is escaped as `&amp;`.
        let mut separators = self.target.match_indices(['?', '&', ';']);
        separators.find_map(|(index, _)| {
            let (key, rest) = self.target[index + 1..].split_at_checked(name.len())?;
            let is_match = key.eq_ignore_ascii_case(name) && rest.starts_with('=');
            is_match.then_some(index + name.len() + 2)
        })
    }
}

pub(crate) fn percent_decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// Whether `word` looks like a domain name. A row of cells such as `5.xx` does not.
fn is_domain(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(name, top_level)| {
        !name.is_empty()
            && top_level.len() > 1
            && top_level.chars().all(|c| c.is_ascii_alphabetic())
            && top_level.contains(|c| c != 'x' && c != 'X')
    })
}
