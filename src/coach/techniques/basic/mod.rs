//! Searches for the patterns of a fixed shape, with one file for each kind.

pub(super) mod direct;
pub(super) mod finned_fish;
pub(super) mod fish;
pub(super) mod intersections;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod wings;
