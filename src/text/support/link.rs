//! Web addresses, as they stand among words. People drop the scheme, and chat programs a slash.

use std::borrow::Cow;
use std::ops::Range;

use percent_encoding::percent_decode_str;

use super::cells::leading;

/// What ends an address in running text, a quoted field or HTML.
const ENDS: [char; 5] = [' ', '\t', '"', '<', '>'];

pub(crate) struct Link<'a> {
    host: String,
    /// All that follows the host, still percent-encoded.
    pub address: &'a str,
    /// The same up to the end of the line, for a payload whose `+` signs have turned into spaces.
    tail: &'a str,
    /// Where in its line it stands.
    pub span: Range<usize>,
}

impl<'a> Link<'a> {
    /// The links in `line`, in order.
    pub fn all_in(line: &'a str) -> impl Iterator<Item = Self> {
        let mut read = 0;
        line.match_indices('/').filter_map(move |(slash, _)| {
            let link = (slash >= read).then(|| Self::at_slash(line, slash))??;
            read = link.span.end;
            Some(link)
        })
    }

    /// The link whose first slash this is, after its scheme or after its host.
    fn at_slash(line: &'a str, slash: usize) -> Option<Self> {
        let is_in_host = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
        let (before, after) = line.split_at(slash);
        let scheme = before.strip_suffix(':');
        let start = scheme.unwrap_or(before).trim_end_matches(is_in_host).len();
        let from_host = match scheme {
            Some(scheme) if scheme.ends_with(char::is_alphabetic) => after.trim_start_matches('/'),
            None if is_domain(&before[start..]) => &line[start..],
            _ => return None,
        };
        let host = leading(from_host, is_in_host);
        let tail = &from_host[host.len()..];
        let starts_next = |at: usize| {
            tail[at..].starts_with([',', ';', '|']) && tail[at + 1..].starts_with("http")
        };
        let end = (tail.char_indices()).find(|&(at, c)| ENDS.contains(&c) || starts_next(at));
        let address = &tail[..end.map_or(tail.len(), |(at, _)| at)];
        host.contains(char::is_alphabetic).then(|| Self {
            host: host.to_ascii_lowercase(),
            address,
            tail,
            span: start..line.len() - tail.len() + address.len(),
        })
    }

    pub fn host(&self) -> &str {
        &self.host
    }

    /// Whether it leads to `domain`, or to a subdomain of it.
    pub fn is_on(&self, domain: &str) -> bool {
        let subdomain = self.host.strip_suffix(domain);
        subdomain.is_some_and(|name| name.is_empty() || name.ends_with('.'))
    }

    /// The part before any parameters, without the slashes around it.
    pub fn path(&self) -> &'a str {
        leading(self.address, |c| c != '?' && c != '#').trim_matches('/')
    }

    pub fn parameter(&self, name: &str) -> Option<Cow<'a, str>> {
        let value = &self.address[self.start_of(name)?..];
        Some(decoded(leading(value, |c| c != '&' && c != '#')))
    }

    /// All of the line from the value of the parameter `name`, or else from the path.
    pub fn tail_from(&self, name: &str) -> &'a str {
        let path = || self.tail.trim_start_matches('/');
        self.start_of(name).map_or_else(path, |at| &self.tail[at..])
    }

    fn start_of(&self, name: &str) -> Option<usize> {
        // A semicolon is the end of `&amp;`.
        let mut starts = self.address.match_indices(['?', '&', ';']);
        starts.find_map(|(at, _)| {
            let (key, rest) = self.address[at + 1..].split_at_checked(name.len())?;
            (key.eq_ignore_ascii_case(name) && rest.starts_with('=')).then_some(at + name.len() + 2)
        })
    }
}

pub(crate) fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// Rows such as `5.xx/` are not, though `x` is a letter.
fn is_domain(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(name, ending)| {
        !name.is_empty()
            && ending.len() > 1
            && ending.chars().all(|c| c.is_ascii_alphabetic())
            && ending.contains(|c| c != 'x' && c != 'X')
    })
}
