//! The few best remedies, in order.

use super::attempt::{Plan, is_part};
use super::candidate::Taste;
use crate::diagnosis::lab::Result;
use crate::diagnosis::trial::{Proposal, Remedy};
use crate::frame::Picture;
use crate::gpu::Rendered;

const MOST_REMEDIES: usize = 5;
/// Many values of one setting may fit a pixel, and would leave no room for another explanation.
const MOST_OF_ONE_CAUSE: usize = 3;
/// Of a byte: two shaders that do one job differ by so much.
const FEW_STEPS: u32 = 8;
/// The longer side of the picture by which two results are compared.
const THUMBNAIL_SIDE: u32 = 256;
/// A share of the picture that is no more than a few edge pixels.
const SPECK: f32 = 0.002;
/// A share of the picture that nobody could overlook.
const LARGE: f32 = 0.05;

/// What is known of a remedy before the whole picture is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    /// The colour only comes near the wished one.
    pub is_inexact: bool,
    /// By how many steps it misses a wished colour.
    pub miss: u32,
    pub flaws: usize,
    pub taste: Taste,
    pub is_pair: bool,
    pub mends_finding: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    None,
    Some,
    Much,
}

/// Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_far: bool,
    penalty: usize,
    miss: u32,
    harm: Harm,
    costs: usize,
}

/// A small picture of a result, colour and alpha, by which two edits are known to do the same.
#[derive(PartialEq)]
pub struct Thumbnail([Vec<u8>; 2]);

struct Listed {
    remedy: Remedy,
    merit: Merit,
    rank: Rank,
    thumbnail: Thumbnail,
}

#[derive(Default)]
pub struct Shortlist(Vec<Listed>);

impl Merit {
    pub fn new(plan: &Plan, flaws: usize) -> Self {
        let Plan { taste, is_pair, mends_finding, .. } = *plan;
        Self { is_inexact: false, miss: 0, flaws, taste, is_pair, mends_finding }
    }

    /// Much harm weighs as much as one step of taste, and wins a tie. So the least harm decides
    /// among edits of one taste, and force never outranks the textbook answer for changing less.
    fn rank(self, harm: Harm, costs: usize) -> Rank {
        let step = Harm::Much as usize;
        let small_faults = usize::from(self.is_pair) + usize::from(self.is_inexact);
        let penalty = step * (self.taste as usize + self.flaws) + harm as usize + small_faults;
        Rank { is_far: self.is_far(), penalty, miss: self.miss, harm, costs }
    }

    /// The textbook answer is likelier to be meant, if it comes within a few steps, than another
    /// edit that hits the very colour.
    pub fn is_far(self) -> bool {
        self.is_inexact && (self.taste != Taste::Usual || self.miss > FEW_STEPS)
    }

    fn at_best(self) -> Rank {
        self.rank(Harm::None, 0)
    }
}

impl Harm {
    /// What changes elsewhere is weighed against what is cured.
    fn of(remedy: &Remedy) -> Self {
        let cured = remedy.cured.share();
        match remedy.elsewhere.share() {
            share if share <= SPECK.max(cured / 20.0) => Self::None,
            share if share <= LARGE.max(cured) => Self::Some,
            _ => Self::Much,
        }
    }
}

impl Thumbnail {
    pub async fn of(rendered: &Rendered) -> Result<Self> {
        let whole = rendered.frame.size;
        let size = (whole / whole.max_element().div_ceil(THUMBNAIL_SIDE)).max(glam::UVec2::ONE);
        let (_, color) = rendered.pixels_of(&rendered.picture(Picture::COLOR, size)).await?;
        let (_, alpha) = rendered.pixels_of(&rendered.picture(Picture::Alpha, size)).await?;
        Ok(Self([color, alpha]))
    }
}

impl Listed {
    /// If a part of a remedy gives the same picture, the rest did nothing, and its cause would be
    /// untrue. A finding's fix stays whole, since its rule knows what other views need.
    fn yields_to(&self, part: &Proposal) -> bool {
        !self.merit.mends_finding && is_part(part, &self.remedy.proposal)
    }
}

impl Shortlist {
    pub fn remedies(&self) -> Vec<Remedy> {
        self.0.iter().map(|listed| listed.remedy.clone()).collect()
    }

    pub fn best(&self) -> Option<Merit> {
        self.0.first().map(|listed| listed.merit)
    }

    pub fn best_exact(&self) -> Option<Merit> {
        self.0.iter().map(|listed| listed.merit).find(|merit| !merit.is_inexact)
    }

    /// Whether a remedy of this merit could get on the list, if it did no harm.
    pub fn has_room_for(&self, merit: Merit) -> bool {
        self.0.get(MOST_REMEDIES - 1).is_none_or(|last| merit.at_best() < last.rank)
    }

    /// Whether the list has a remedy with this picture, which a proposal of this merit cannot beat.
    pub fn has_the_like(&self, proposal: &Proposal, merit: Merit, thumbnail: &Thumbnail) -> bool {
        self.0.iter().any(|listed| {
            listed.thumbnail == *thumbnail
                && listed.rank <= merit.rank(listed.rank.harm, 0)
                && !listed.yields_to(proposal)
        })
    }

    /// Of equal remedies the earlier stays ahead, since the origins propose their best first.
    pub fn add(&mut self, remedy: Remedy, merit: Merit, thumbnail: Thumbnail) {
        let rank = merit.rank(Harm::of(&remedy), remedy.costs.len());
        let new = Listed { remedy, merit, rank, thumbnail };
        match self.0.iter_mut().find(|listed| listed.thumbnail == new.thumbnail) {
            Some(like) if like.yields_to(&new.remedy.proposal) => like.remedy = new.remedy,
            Some(like) if like.rank <= rank || new.yields_to(&like.remedy.proposal) => return,
            Some(like) => *like = new,
            None => self.0.push(new),
        }
        self.0.sort_by_key(|listed| listed.rank);
        // Beside an edit that needs no force, force that also does harm is no alternative.
        if self.0.iter().any(|listed| listed.merit.taste != Taste::Blunt) {
            self.0.retain(|it| it.merit.taste != Taste::Blunt || it.rank.harm == Harm::None);
        }
        // Nor is one that stays far from the colour, beside one that gives it.
        if self.best_exact().is_some() {
            self.0.retain(|listed| !listed.rank.is_far || listed.merit.mends_finding);
        }
        let mut causes = Vec::new();
        self.0.retain(|listed| {
            let cause = &listed.remedy.proposal.cause;
            causes.push(cause.clone());
            causes.iter().filter(|known| *known == cause).count() <= MOST_OF_ONE_CAUSE
        });
        self.0.truncate(MOST_REMEDIES);
    }
}
