//! The hierarchy under each canvas, and what an element takes from those above it. Parents may
//! come anywhere in the file, and siblings keep the file's order.

use super::super::names::Names;
use super::elements::Entry;
use crate::base::diagnostic::Diagnostic;
use crate::base::toml_reader::Table;
use crate::scene::text::SceneProblem;
use crate::scene::text::ui::UiProblem;
use crate::scene::{MOST_NESTED_MASKS, MaskKind, Masking};

pub struct Tree {
    /// By canvas: the elements directly under it.
    pub tops: Vec<Vec<usize>>,
    /// By element, as are the next two.
    pub children: Vec<Vec<usize>>,
    /// `None` directly under a canvas.
    pub parent_of: Vec<Option<usize>>,
    pub canvas_of: Vec<usize>,
    /// By canvas: every element, each after its parent.
    pub downward: Vec<Vec<usize>>,
}

impl Tree {
    /// `names` has the canvases, and then the elements. `None` if an error has been reported.
    pub fn of(
        canvases: usize,
        elements: &[Entry],
        names: &Names,
        root: &mut Table,
    ) -> Option<Self> {
        if let Some(first) = elements.first().filter(|_| canvases == 0) {
            root.report(Diagnostic::error(UiProblem::NoCanvas, first.span.clone()));
            return None;
        }
        // Every name is looked up, so that each wrong one is reported.
        let parents: Vec<_> = (elements.iter())
            .map(|entry| entry.parent.as_ref().map_or(Some(0), |name| names.find(name, root)))
            .collect();
        let mut tree = Self {
            tops: vec![Vec::new(); canvases],
            children: vec![Vec::new(); elements.len()],
            parent_of: Vec::new(),
            canvas_of: vec![0; elements.len()],
            downward: vec![Vec::new(); canvases],
        };
        for (element, parent) in parents.into_iter().enumerate() {
            let as_element = parent?.checked_sub(canvases);
            tree.parent_of.push(as_element);
            match as_element {
                Some(parent) => tree.children[parent].push(element),
                None => tree.tops[parent?].push(element),
            }
        }
        tree.descend();
        let Some(looped) = tree.in_cycle() else { return Some(tree) };
        let span = elements[looped].parent.as_ref()?.span.clone();
        root.report(Diagnostic::error(SceneProblem::ParentCycle, span));
        None
    }

    fn descend(&mut self) {
        for (canvas, tops) in self.tops.iter().enumerate() {
            let mut pending = tops.clone();
            while let Some(element) = pending.pop() {
                self.canvas_of[element] = canvas;
                self.downward[canvas].push(element);
                pending.extend(&self.children[element]);
            }
        }
    }

    /// An element that is its own ancestor.
    fn in_cycle(&self) -> Option<usize> {
        let count = self.parent_of.len();
        let mut is_reached = vec![false; count];
        self.downward.iter().flatten().for_each(|element| is_reached[*element] = true);
        let stray = is_reached.iter().position(|is_reached| !is_reached);
        std::iter::successors(stray, |element| self.parent_of[*element]).nth(count)
    }

    /// Each element's masking, with the Masks above it.
    pub fn maskings(&self, elements: &[Entry], root: &mut Table) -> Vec<Masking> {
        let mut maskings: Vec<_> = elements.iter().map(|entry| entry.masking.clone()).collect();
        for &element in self.downward.iter().flatten() {
            let parent = self.parent_of[element].filter(|_| elements[element].sorting.is_none());
            let Some(parent) = parent else { continue };
            let Masking { kind, mut outer_mask, mut depth, .. } = maskings[parent];
            if kind == MaskKind::Stencil {
                outer_mask = Some(parent);
                depth += 1;
            }
            let masking = &mut maskings[element];
            *masking = Masking { outer_mask, depth, ..masking.clone() };
            if masking.kind == MaskKind::Stencil && depth == MOST_NESTED_MASKS {
                let problem = UiProblem::MaskTooDeep { most: MOST_NESTED_MASKS };
                root.report(Diagnostic::warning(problem, masking.set_at.clone()));
            }
        }
        maskings
    }
}
