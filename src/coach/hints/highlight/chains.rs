//! Highlights for the eliminations that are shown in stages, one for each inference.

use super::LinkKind;
use super::steps::HighlightBuilder;
use crate::coach::candidates::{Candidate, CandidateSet, Constraint};
use crate::coach::techniques::patterns::{Chain, ForcingChain, Node, Refutation, StrongLink};

impl HighlightBuilder<'_> {
    pub(super) fn chain(&mut self, chain: &Chain) {
        let (start, end) = (chain.first().from, chain.last().to);
        self.follow(None, &chain.links);
        if chain.is_loop {
            self.link(end, start, LinkKind::Weak);
            self.end_stage();
        } else {
            self.link_to_eliminated(end);
            self.link_to_eliminated(start);
            self.extend_last_stage();
        }
    }

    pub(super) fn forcing_chain(&mut self, forcing: &ForcingChain) {
        self.mark_pattern(forcing.starts());
        if let Constraint::House(house, _) = forcing.constraint {
            self.highlight.houses.push(house);
        }
        for branch in &forcing.branches {
            let start = Node::from(branch.start);
            if let Some(last) = branch.links.last() {
                self.follow(Some(start), &branch.links);
                self.link_to_eliminated(last.to);
                self.extend_last_stage();
            } else {
                self.link_to_eliminated(start);
                self.end_stage();
            }
        }
    }

    /// Adds a stage for each of `links`. `cause` is the true node, if any, that rules out the start
    /// of the first.
    fn follow(&mut self, mut cause: Option<Node>, links: &[StrongLink]) {
        for link in links {
            if let Some(cause) = cause {
                self.link(cause, link.from, LinkKind::Weak);
            }
            self.link(link.from, link.to, LinkKind::Strong);
            self.highlight.cells.extend(link.from.cells.iter());
            self.highlight.denied.extend(link.from.candidates().iter());
            self.mark_pattern(link.to.candidates());
            self.end_stage();
            cause = Some(link.to);
        }
    }

    pub(super) fn refutation(&mut self, refutation: &Refutation) {
        let topology = self.grid.topology;
        let placements: Vec<_> = refutation.placements().collect();
        let cause_of = |option, placements: &[Candidate]| {
            let mut placements = placements.iter().copied();
            placements.find(|&placed| topology.are_conflicting(placed, option))
        };
        self.highlight.pattern.extend(&placements);
        for (index, &(constraint, forced)) in refutation.forced.iter().enumerate() {
            for option in (self.grid.options(constraint) - CandidateSet::only(forced)).iter() {
                if let Some(cause) = cause_of(option, &placements[..=index]) {
                    self.link(cause, forced, LinkKind::Forces);
                }
            }
            self.end_stage();
        }

        let options = self.grid.options(refutation.violated);
        for option in options.iter() {
            if let Some(cause) = cause_of(option, &placements) {
                self.link(cause, option, LinkKind::Weak);
            }
        }
        self.highlight.wrong.extend(options.cells().iter());
        self.highlight.denied.extend(options.iter());
        if let Constraint::House(house, _) = refutation.violated {
            self.highlight.houses.push(house);
        }
        self.end_stage();
    }

    /// Ends a stage, which consists of the links added since the previous stage.
    fn end_stage(&mut self) {
        self.highlight.stages.push(self.highlight.links.len());
    }

    /// Extends the last stage to include the links that were added after it ended.
    fn extend_last_stage(&mut self) {
        self.highlight.stages.pop();
        self.end_stage();
    }
}
