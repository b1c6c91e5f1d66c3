//! A shader as it is for a material that switches some of its passes off.

use std::rc::Rc;

use super::{LoadedPass, LoadedShader};

impl LoadedShader {
    /// Its own passes, and then those along its Fallback chain.
    pub fn passes_and_fallbacks(&self) -> impl Iterator<Item = &Rc<LoadedPass>> {
        let chain = std::iter::successors(Some(self), |shader| shader.fallback.as_deref());
        chain.flat_map(|shader| &shader.passes)
    }

    /// Its Fallbacks lose such passes too, and lend none in their place.
    pub fn without(&self, is_disabled: &dyn Fn(&LoadedPass) -> bool) -> Self {
        let kept = |count: usize| self.passes[..count].iter().filter(|pass| !is_disabled(pass));
        let grabs = self.grabs.iter().map(|(before, grab)| (kept(*before).count(), grab.clone()));
        Self {
            passes: kept(self.passes.len()).cloned().collect(),
            grabs: grabs.collect(),
            fallback: self.fallback.as_ref().map(|shader| Rc::new(shader.without(is_disabled))),
            ..self.clone()
        }
    }
}
