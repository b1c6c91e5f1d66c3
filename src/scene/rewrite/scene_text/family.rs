//! Which entry belongs to which: an object or a UI element to its parent, and a camera to its base
//! camera or its render texture. An entry is copied and deleted with all that belongs to it.

use std::collections::HashMap;

use super::SceneText;
use crate::base::diagnostic::{Diagnostic, Spanned, unknown_name};
use crate::scene::rewrite::Part;
use crate::scene::schema::{AnyKey, Domain, List, Section, TextKind, camera, object};
use crate::scene::text::{EditProblem, SceneProblem};

/// The keys that say what an entry belongs to. The first that is written counts.
const OWNER_KEYS: [&str; 3] = [object::PARENT.name, camera::OVERLAY_OF.name, camera::TARGET.name];

/// The keys that name what an entry of this list belongs to, each with the list that it looks in.
fn owner_keys(list: List) -> impl Iterator<Item = (&'static dyn AnyKey, List)> {
    OWNER_KEYS.into_iter().filter_map(move |name| {
        let key = *Section::Entry(list).keys().iter().find(|key| key.name() == name)?;
        let Domain::Text(TextKind::Reference(owners)) = key.domain() else { return None };
        Some((key, owners))
    })
}

impl SceneText {
    /// The key that names what an entry belongs to, the list that it looks in, and the name.
    fn owner_name(&self, part: Part) -> Option<(&'static dyn AnyKey, List, &str)> {
        let mut keys = owner_keys(part.listed()?.0);
        keys.find_map(|(key, list)| Some((key, list, *self.words(part, key).first()?)))
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = Part> {
        <List as strum::VariantArray>::VARIANTS.iter().flat_map(|list| self.parts(*list))
    }

    /// What each entry belongs to, if anything. The text may have errors, so these may form a cycle.
    pub fn owners(&self) -> HashMap<Part, Part> {
        let mut by_name = HashMap::new();
        for part in self.entries() {
            if let (Some((list, _)), Some(name)) = (part.listed(), self.called(part)) {
                by_name.entry((list.namespace(), name)).or_insert(part);
            }
        }
        let owned = |part| {
            let Some((_, list, name)) = self.owner_name(part) else {
                let is_on_first = matches!(part, Part::Ui(_)) && self.count(List::Canvas) > 0;
                return is_on_first.then_some((part, Part::Canvas(0)));
            };
            Some((part, *by_name.get(&(list.namespace(), name))?))
        };
        self.entries().filter_map(owned).collect()
    }

    /// What belongs to an entry, what belongs to those and so on, list by list in the file's order.
    pub fn descendants(&self, root: Part) -> Vec<Part> {
        let mut children = HashMap::<_, Vec<_>>::new();
        for (child, owner) in self.owners() {
            children.entry(owner).or_default().push(child);
        }
        let mut found = Vec::new();
        let mut waiting = vec![root];
        while let Some(owner) = waiting.pop() {
            let below = children.remove(&owner).unwrap_or_default();
            found.extend(below.iter().filter(|child| **child != root));
            waiting.extend(below);
        }
        found.sort_unstable_by_key(place);
        found
    }

    /// Gives an object, a canvas or a UI element another parent. It stays where it is.
    pub fn set_parent(&mut self, child: Part, parent: Option<&str>) -> Result<(), Diagnostic> {
        let Some((key, list)) = child.listed().and_then(|(list, _)| owner_keys(list).next()) else {
            return Ok(());
        };
        if self.words(child, key).first().copied() == parent {
            return Ok(());
        }
        if let Some(name) = parent {
            let unknown = || {
                let known = self.parts(list).filter_map(|part| self.name(part));
                unknown_name(
                    list.noun(),
                    &Spanned { value: name.into(), span: self.start() },
                    known,
                )
            };
            let parent = self.entry_called(list, name).ok_or_else(unknown)?;
            if parent == child || self.descendants(child).contains(&parent) {
                return Err(self.error(SceneProblem::ParentCycle));
            }
        }
        if matches!(child, Part::Ui(_)) {
            let placed = self.placed(child);
            self.write(child, key, parent.map(Into::into))?;
            return self.anchor_at(child, placed);
        }
        let to_world = self.to_world(child);
        self.write(child, key, parent.map(Into::into))?;
        self.place(child, to_world)
    }

    /// Copies an entry to straight after it, under a free name. Its descendants are copied to the
    /// ends of their lists.
    pub fn duplicate(&mut self, list: List, index: usize) -> Result<Part, Diagnostic> {
        let original = Part::in_list(list, index);
        match list {
            List::Canvas => self.name_first_canvas()?,
            List::Camera => self.name_main_camera().map(drop)?,
            _ => {}
        }
        let descendants = self.descendants(original).into_iter().filter_map(Part::listed);
        let mut taken = self.taken_names(list);
        let mut new_names = HashMap::new();
        let mut copy = |text: &mut Self, (list, index), place| {
            let copy = text.copy_entry(list, index, place)?;
            if let Some(old) = text.name(copy).map(String::from) {
                let new = super::lists::free_name(&taken, &old);
                text.write(copy, list.name_key(), Some(new.as_str().into()))?;
                taken.insert(new.clone());
                new_names.insert((list.namespace(), old), new);
            }
            Ok::<_, Diagnostic>(copy)
        };
        let root = copy(self, (list, index), index + 1)?;
        let mut copies = Vec::new();
        for (within, at) in descendants {
            let moved = at + usize::from(within == list && at > index);
            let end = self.count(within);
            copies.push(copy(self, (within, moved), end)?);
        }
        for copy in copies {
            let Some((key, list, old)) = self.owner_name(copy) else { continue };
            let new = new_names.get(&(list.namespace(), old.to_owned()));
            self.write(copy, key, new.map(Into::into))?;
        }
        Ok(root)
    }

    /// Deletes an entry with its descendants, and every key that names one of them. A material in
    /// use is refused, and so is the last camera that draws to the screen.
    pub fn delete(&mut self, list: List, index: usize) -> Result<(), Diagnostic> {
        let part = Part::in_list(list, index);
        if list == List::Material && !self.references_to(part).is_empty() {
            let name = self.name(part).unwrap_or_default().into();
            return Err(self.error(EditProblem::StillInUse { name }));
        }
        if self.screen_cameras().eq([part]) {
            return Err(self.error(EditProblem::LastCamera));
        }
        let mut doomed = self.descendants(part);
        doomed.push(part);
        doomed.sort_unstable_by_key(place);
        // Anything else is named only as a parent, by what goes with it.
        for &gone in
            doomed.iter().filter(|it| matches!(it, Part::Camera(_) | Part::RenderTexture(_)))
        {
            if let Some(((list, _), name)) = gone.listed().zip(self.called(gone).map(String::from))
            {
                self.forget(list, &name)?;
            }
        }
        let mut places = doomed.into_iter().rev().filter_map(Part::listed);
        places.try_for_each(|(list, index)| self.remove_entry(list, index))
    }
}

fn place(part: &Part) -> Option<(usize, usize)> {
    part.listed().map(|(list, index)| (list as usize, index))
}
