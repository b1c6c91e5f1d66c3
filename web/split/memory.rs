//! Divides the program's initial memory among its modules.

use std::ops::Range;

use wasm_encoder::{ConstExpr, DataSection};

use crate::plan::{Contents, Plan};
use crate::program::{Address, Program};

/// A new segment costs about as many bytes as a gap of this length.
const LONGEST_GAP: usize = 8;

/// Memory as it starts, from address 0.
pub struct Image(Vec<u8>);

impl Image {
    pub fn of(program: &Program) -> Self {
        let mut image = Vec::new();
        for segment in &program.segments {
            let bytes = segment.address as usize..segment.address as usize + segment.bytes.len();
            image.resize(image.len().max(bytes.end), 0);
            image[bytes].copy_from_slice(segment.bytes);
        }
        Self(image)
    }

    /// All but the constants that only parts use.
    pub fn first_load(&self, plan: &Plan) -> DataSection {
        let mut kept = vec![true; self.0.len()];
        plan.parts.iter().for_each(|part| mark(&mut kept, &part.constants, false));
        mark(&mut kept, &plan.first.constants, true);
        self.segments(&kept)
    }

    /// A gap between two constants is written too. It is constant, so that changes nothing.
    pub fn part(&self, part: &Contents) -> DataSection {
        let mut kept = vec![false; self.0.len()];
        mark(&mut kept, &part.constants, true);
        self.segments(&kept)
    }

    fn segments(&self, kept: &[bool]) -> DataSection {
        let mut runs: Vec<Range<usize>> = Vec::new();
        for at in (0..kept.len()).filter(|at| kept[*at] && self.0[*at] != 0) {
            let joins = |run: &&mut Range<usize>| {
                at - run.end <= LONGEST_GAP
                    || (at - run.end < 256 && !kept[run.end..at].contains(&false))
            };
            match runs.last_mut().filter(joins) {
                Some(run) => run.end = at + 1,
                None => runs.push(at..at + 1),
            }
        }
        let mut section = DataSection::new();
        for run in runs {
            let offset = ConstExpr::i32_const(run.start as i32);
            section.active(0, &offset, self.0[run].iter().copied());
        }
        section
    }
}

fn mark(flags: &mut [bool], ranges: &[Range<Address>], value: bool) {
    for range in ranges {
        let bytes = flags.iter_mut().take(range.end as usize).skip(range.start as usize);
        bytes.for_each(|flag| *flag = value);
    }
}
