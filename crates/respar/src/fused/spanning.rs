//! Totals over vectors that are split among processes: the exchange goes between a reduction's two steps.

use respar_runtime::Result;

use super::formula::Trace;
use super::listing::{Argument, Instruction, ReductionKind, Shape};
use super::reduction::levels_of;
use crate::handle::Handle;
use crate::handle::team::{Partials, Team};

impl Trace {
    /// Enqueues the exchange for any totals that the formula takes, and has it take them from the team's results.
    pub(super) fn span(&mut self, h: &mut Handle, team: &dyn Team) -> Result<()> {
        let (mut numbers, mut reductions) = (Vec::new(), Vec::new());
        for (number, &Argument { element, shape, word, .. }) in self.listing.arguments.iter().enumerate() {
            let is_total = |(_, it)| matches!(it, Instruction::Total { argument, .. } if argument == number);
            let (Shape::Partials(kind), true) = (shape, self.listing.instructions().any(is_total)) else { continue };
            numbers.push(number);
            reductions.push(Partials {
                claim: self.claims[number].clone(),
                element,
                kind: if kind == ReductionKind::Norm { ReductionKind::Sum } else { kind },
                lists: self.words[word + 1] as usize * kind.planes(),
                len: self.words[word + 2] as usize,
            });
        }
        if reductions.is_empty() {
            return Ok(());
        }
        team.combine(h, self.listing.name, &mut reductions)?;
        for (number, Partials { claim, len, .. }) in numbers.into_iter().zip(reductions) {
            let Argument { element, word, .. } = self.listing.arguments[number];
            let lists = self.words[word + 1] as usize * self.listing.reduction_kind(number).planes();
            assert!(claim.bytes().len() >= lists * len * element.size(), "the team's results are all there");
            self.words[word] = claim.address() as u64;
            self.words[word + 2] = len as u64;
            self.claims[number] = claim;
            for statement in &mut self.listing.statements {
                if let Instruction::Total { argument, levels, .. } = &mut statement.instruction
                    && *argument == number
                {
                    *levels = levels_of(len);
                }
            }
        }
        Ok(())
    }
}
