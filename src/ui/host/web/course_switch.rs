//! The switches that name a teacher's course in the address bar. They keep each tab on its own
//! course through a reload, and let the browser's Back lead from one course to another.

use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::ui::platform::fetch;
use crate::ui::shell::Wanted;
use crate::work::store::CourseId;

const BY_ADDRESS: &str = "course";
const BY_ID: &str = "stored-course";

fn here() -> Option<Url> {
    Url::new(&web_sys::window()?.location().href().ok()?).ok()
}

pub fn read() -> Wanted {
    let switch = |name| here()?.search_params().get(name).filter(|value| !value.trim().is_empty());
    let wanted = match (switch(BY_ADDRESS), switch(BY_ID)) {
        (Some(address), _) => {
            Wanted::At(fetch::resolve(&address).map_or(address, |url| url.href()))
        }
        (None, Some(id)) => Wanted::Stored(CourseId::named(id)),
        (None, None) => Wanted::Ours,
    };
    mark_page(&wanted);
    wanted
}

/// Adds an entry to the browser's history. The other switches stay.
pub fn write(wanted: &Wanted, hash: &str) -> Option<()> {
    mark_page(wanted);
    let url = here()?;
    let switches = url.search_params();
    switches.delete(BY_ADDRESS);
    switches.delete(BY_ID);
    match wanted {
        Wanted::Ours => {}
        Wanted::Stored(id) => switches.set(BY_ID, id.as_str()),
        Wanted::At(address) => switches.set(BY_ADDRESS, address),
    }
    url.set_hash(hash);
    let history = web_sys::window()?.history().ok()?;
    history.push_state_with_url(&JsValue::NULL, "", Some(&url.href())).ok()
}

/// The plain pages hold only the built-in course, so `web/page.css` hides their link in any other.
fn mark_page(wanted: &Wanted) -> Option<bool> {
    let root = web_sys::window()?.document()?.document_element()?;
    root.toggle_attribute_with_force("data-teachers-course", !matches!(wanted, Wanted::Ours)).ok()
}
