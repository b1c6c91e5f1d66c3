//! How much room an element asks for along one axis, and what a group gives it.

use crate::unity::canvases::components::Kind;
use crate::unity::canvases::element::Element;
use crate::unity::canvases::fields::{alignment, number};
use crate::unity::yaml::UnityObject;

const FIELDS: [[&str; 3]; 2] = [
    ["m_MinWidth", "m_PreferredWidth", "m_FlexibleWidth"],
    ["m_MinHeight", "m_PreferredHeight", "m_FlexibleHeight"],
];

/// One component may leave a value to the others by making it negative.
#[derive(Clone, Copy, Default)]
pub struct Demand {
    pub least: f64,
    pub preferred: f64,
    /// Its share of the room that is left over.
    pub flexible: f64,
}

impl Demand {
    /// Each value is from the component of the highest priority that gives it, and the largest of a tie.
    pub fn of(element: &Element, axis: usize, of_group: Option<Self>) -> Self {
        let graphic = element.graphic.as_ref().and_then(|it| it.preferred(axis, element.size.x));
        let mut offers = Vec::from_iter(graphic.map(|size| (0, [0.0, size.into(), -1.0])));
        offers.extend(of_group.map(|it| (0, [it.least, it.preferred, it.flexible])));
        for part in element.parts.iter().filter(|part| part.kind == Kind::LayoutElement) {
            let priority = part.component["m_LayoutPriority"].integer().unwrap_or(1);
            offers
                .push((priority, FIELDS[axis].map(|it| number(&part.component[it], -1.0).into())));
        }
        let [least, preferred, flexible] = [0, 1, 2].map(|value| {
            let given = offers.iter().map(|(priority, values)| (*priority, values[value]));
            let given = given.filter(|(_, value)| *value >= 0.0);
            given.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map_or(0.0, |it| it.1)
        });
        Self { least, preferred: preferred.max(least), flexible }
    }
}

/// Where a group puts a child along one axis.
#[derive(Clone, Copy)]
pub struct Slot {
    /// From the group's left or top.
    pub start: f64,
    pub size: f64,
    /// The scale that the group takes the child to have.
    pub scale: f64,
}

/// What all groups have along one axis.
#[derive(Clone, Copy)]
pub struct Margins {
    /// At the left or the top, and then at the other end.
    pub padding: [f64; 2],
    pub alignment: f64,
}

impl Margins {
    pub fn read(group: &UnityObject, axis: usize) -> Self {
        let sides = [["m_Left", "m_Right"], ["m_Top", "m_Bottom"]][axis];
        Self {
            padding: sides.map(|side| number(&group["m_Padding"][side], 0.0).into()),
            alignment: alignment(&group["m_ChildAlignment"])[axis].into(),
        }
    }

    pub fn padding(self) -> f64 {
        self.padding[0] + self.padding[1]
    }

    /// Where content of this size starts in a group of this length.
    pub fn start(self, content: f64, length: f64) -> f64 {
        self.padding[0] + (length - content - self.padding()) * self.alignment
    }
}
