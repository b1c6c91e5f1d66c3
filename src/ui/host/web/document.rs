//! Keeps the page around the canvas in step with the app: its language, its title, and the
//! fonts that the language needs.

use eframe::egui::{self, FontData};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::base::text::Lang;
use crate::ui::shell::{App, summary};
use crate::ui::widgets::fonts;

#[derive(Default)]
pub struct WebDocument {
    title: Option<(Lang, String)>,
    asked_for_chinese: bool,
}

impl WebDocument {
    pub fn follow(&mut self, ctx: &egui::Context, app: &App) -> Option<()> {
        let document = web_sys::window()?.document()?;
        let lang = app.session().lang;
        if lang == Lang::Zh && !std::mem::replace(&mut self.asked_for_chinese, true) {
            wasm_bindgen_futures::spawn_local(install_chinese(ctx.clone()));
        }
        let title = (lang, summary::title(app));
        if self.title.as_ref() != Some(&title) {
            document.set_title(&title.1);
            document.document_element()?.set_attribute("lang", lang.tag()).ok()?;
            self.title = Some(title);
        }
        Some(())
    }
}

/// Until they arrive, or if they never do, the browser's own fonts serve.
async fn install_chinese(ctx: egui::Context) {
    let fetched = async {
        Ok::<_, JsValue>([
            fetch("NotoSansSC-Regular.otf").await?,
            fetch("NotoSansSC-Bold.otf").await?,
        ])
    };
    match fetched.await {
        Ok(chinese) => ctx.set_fonts(fonts::definitions(Some(chinese))),
        Err(error) => log::warn!("the Chinese fonts did not load: {error:?}"),
    }
    ctx.request_repaint();
}

async fn fetch(name: &str) -> Result<FontData, JsValue> {
    let request = web_sys::window().ok_or(name)?.fetch_with_str(name);
    let response: web_sys::Response = JsFuture::from(request).await?.dyn_into()?;
    let bytes = js_sys::Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec();
    // Some hosts answer for a missing file with a page, and egui panics on what is not a font.
    if bytes.starts_with(b"OTTO") { Ok(FontData::from_owned(bytes)) } else { Err(name.into()) }
}
