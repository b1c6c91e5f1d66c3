//! Every fix is tried here before it is offered: it must compile, cure the pixel, and raise no new
//! finding elsewhere in the picture.

mod baseline;
mod blame;
mod change;
mod costs;
mod look;
mod prove;
mod scope;
mod take;
#[cfg(test)]
mod tests;
mod views;

pub use baseline::Baseline;
pub use prove::{prove, prove_each, prove_problems};

use super::fix::Fix;
use super::survey::Region;
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::frame::Bitmap;
use crate::gpu::Rendered;

/// Edited files that have yet to be tried.
#[derive(Clone)]
pub struct Proposal {
    /// Short enough for a button.
    pub label: Text,
    /// What was wrong, in a sentence.
    pub cause: Text,
    /// Where each setting that it changes is in Unity's own interface.
    pub in_unity: Vec<Text>,
    pub before: Files,
    pub after: Files,
    /// The files that differ.
    pub paths: Vec<FilePath>,
}

/// A proposal that has been tried, and what it does to the picture.
#[derive(Clone)]
pub struct Remedy {
    pub proposal: Proposal,
    /// A small picture of the result, from the user's view.
    pub picture: Bitmap,
    /// The pixels that change for the same reason as the one in question.
    pub cured: Region,
    /// The other pixels that change.
    pub elsewhere: Region,
    /// What the user pays for it, a sentence each.
    pub costs: Vec<Text>,
}

#[derive(Clone)]
pub enum Proof {
    Holds(Box<Remedy>),
    /// Why it is not offered.
    Fails(Text),
}

impl Proposal {
    /// `None` if the fix cannot be made, or changes nothing.
    pub fn of(fix: &Fix, cause: Text, rendered: &Rendered) -> Option<Self> {
        let frame = &rendered.frame;
        let after = fix.apply(&frame.files, &frame.opened).ok().filter(|it| *it != frame.files)?;
        Some(Self {
            label: fix.label.clone(),
            cause,
            in_unity: fix.in_unity(frame, &after),
            before: frame.files.clone(),
            after,
            paths: fix.paths(&frame.opened),
        })
    }
}
