//! Hands the user a file: through a dialog on the desktop, and as a download on the web.

use crate::work::text::saving::SaveWords;

/// False if the user has closed the dialog.
#[cfg(not(target_arch = "wasm32"))]
pub fn offer(name: &str, bytes: &[u8]) -> Result<bool, SaveWords> {
    let Some(path) = ask_where(name) else { return Ok(false) };
    let written = std::fs::write(path, bytes);
    written.map(|()| true).map_err(|error| SaveWords::NotWritten { cause: error.to_string() })
}

#[cfg(not(any(test, target_arch = "wasm32")))]
fn ask_where(name: &str) -> Option<std::path::PathBuf> {
    rfd::FileDialog::new().set_file_name(name).save_file()
}

#[cfg(test)]
thread_local! {
    /// The folder that a test chooses in the dialog. With none, it closes the dialog.
    pub static CHOSEN: std::cell::RefCell<Option<std::path::PathBuf>> = Default::default();
}

#[cfg(test)]
fn ask_where(name: &str) -> Option<std::path::PathBuf> {
    CHOSEN.with_borrow(|folder| Some(folder.as_ref()?.join(name)))
}

#[cfg(target_arch = "wasm32")]
pub fn offer(name: &str, bytes: &[u8]) -> Result<bool, SaveWords> {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        /// This function is in `web/rescue.js`, which needs it when the app has stopped.
        #[wasm_bindgen(catch, js_name = whypixelDownload)]
        fn download(name: &str, bytes: &[u8]) -> Result<(), wasm_bindgen::JsValue>;
    }
    let started = download(name, bytes);
    started.map(|()| true).map_err(|error| SaveWords::NotWritten { cause: format!("{error:?}") })
}
