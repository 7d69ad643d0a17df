//! Searches that follow inferences from one candidate to the next.
//!
//! Two candidates have a *strong link* if at least one is true, and a *weak link* if at most one
//! is. `links` and `almost_locked` list the strong links, `graph` finds chains that alternate
//! between the two kinds, and `naming` says which technique a chain is. The other files each search
//! for one group of techniques.

pub(super) mod almost_locked;
pub(super) mod colouring;
pub(crate) mod contradiction;
pub(super) mod forcing;
pub(crate) mod graph;
pub(crate) mod links;
pub(super) mod long;
pub(crate) mod naming;
pub(super) mod short;
