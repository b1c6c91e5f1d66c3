//! Gathers candidates, and knows which way the wish wants the light to go.

use crate::base::text::{Text, Wording};
use crate::diagnosis::experiment::candidate::{Candidate, Situation, Taste};
use crate::diagnosis::experiment::wish::Wish;
use crate::diagnosis::fix::Fix;
use crate::frame::Frame;

pub struct Offers<'a> {
    pub frame: &'a Frame,
    /// Whether more light could grant the wish.
    pub wants_more: bool,
    pub wants_less: bool,
    /// Only a colour can ask for a softer shadow, a lesser light, or no shadows at all.
    pub wants_color: bool,
    list: Vec<Candidate>,
}

impl<'a> Offers<'a> {
    /// An effect or a blend may turn more light into a darker colour, so a colour wants both.
    pub fn new(situation: &Situation<'a>) -> Self {
        let wants_color = matches!(situation.wish, Wish::Color { .. });
        Self {
            frame: situation.frame,
            wants_more: wants_color || situation.wish == Wish::Lit,
            wants_less: wants_color || situation.wish == Wish::Shadowed,
            wants_color,
            list: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        taste: Taste,
        cause: impl Wording + 'static,
        fixes: impl IntoIterator<Item = Fix>,
    ) {
        let cause = Text::new(cause);
        self.list.extend(fixes.into_iter().map(|fix| Candidate {
            fix,
            cause: cause.clone(),
            taste,
            mends_finding: false,
        }));
    }

    pub fn take(&mut self) -> Vec<Candidate> {
        std::mem::take(&mut self.list)
    }
}

/// Going back to the usual value is the textbook answer. Any other change is merely reasonable.
pub fn usual_if(is_usual: bool) -> Taste {
    if is_usual { Taste::Usual } else { Taste::Sound }
}
