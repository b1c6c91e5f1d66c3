//! The importer in a worker. `web/given.js` holds the user's files, and `web/importer.js` runs it.

use std::sync::Arc;

use eframe::egui;
use js_sys::{Array, Promise, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{Converted, Item, Progress};
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::base::text::both::Both;
use crate::ui::text::import::Import;
use crate::ui::text::web::Web;
use crate::unity::text::files::Unread;
use crate::unity::{self, Choice};
use crate::work::sandbox::IncomingFile;
use crate::work::text::sandbox::TransferError;

// `web/globals.d.ts` describes each of these.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type PageGiven;
    #[wasm_bindgen(method, getter)]
    fn items(this: &PageGiven) -> Vec<PageItem>;

    type PageItem;
    #[wasm_bindgen(method, getter)]
    fn name(this: &PageItem) -> String;
    #[wasm_bindgen(method, getter)]
    fn file(this: &PageItem) -> Option<web_sys::Blob>;

    #[wasm_bindgen(js_namespace = whypixelGiven, js_name = takeDropped)]
    fn next_drop() -> Option<PageGiven>;
    #[wasm_bindgen(js_namespace = whypixelGiven, js_name = pick)]
    fn open_picker(folder: bool) -> Promise;

    type PageJob;
    #[wasm_bindgen(js_namespace = whypixelImporter, js_name = start)]
    fn start_job(given: Vec<PageGiven>, path: Option<String>, on_progress: JsValue) -> PageJob;
    #[wasm_bindgen(method, getter)]
    fn answer(this: &PageJob) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &PageJob);
}

/// For `web/importer.js`, which fetches the importer of this release. See `build.rs`.
#[wasm_bindgen]
pub fn release() -> String {
    env!("WHYPIXEL_RELEASE").into()
}

/// For `web/given.js`. `path` begins with the folder that was given, which may be a hidden one.
#[wasm_bindgen]
pub fn is_worth_listing(path: &str) -> bool {
    unity::is_worth_listing(path.trim_start_matches('.'))
}

/// For `web/given.js`.
#[wasm_bindgen]
pub fn most_files() -> usize {
    unity::MOST_FILES
}

#[derive(Clone)]
pub struct Given(PageGiven);

impl Given {
    pub fn items(&self) -> Vec<Item> {
        let item = |item: PageItem| Item {
            path: FilePath::new(&item.name()),
            is_folder: item.file().is_none(),
            size: item.file().map_or(0, |file| file.size() as u64),
        };
        self.0.items().into_iter().map(item).collect()
    }

    pub async fn read(&self) -> Result<Vec<IncomingFile>, Text> {
        let mut incoming = Vec::new();
        for item in self.0.items() {
            let Some(file) = item.file() else { continue };
            let buffer = JsFuture::from(file.array_buffer()).await.map_err(|error| {
                let cause = error.unchecked_into::<js_sys::Error>().message().into();
                Text::new(TransferError::Unreadable { name: item.name(), cause })
            })?;
            incoming.push(IncomingFile::named(&item.name(), Uint8Array::new(&buffer).to_vec()));
        }
        Ok(incoming)
    }
}

pub fn take_dropped(ctx: &egui::Context) -> Option<Given> {
    // Another drop may be waiting.
    next_drop().map(Given).inspect(|_| ctx.request_repaint())
}

pub fn pick_folder() -> impl Future<Output = Option<Given>> + use<> {
    picked(open_picker(true))
}

/// It offers every kind of file. With a filter, iOS greys out the endings that it does not know,
/// such as `.shader`, and an iPad says that it is a Mac.
pub fn pick_files() -> impl Future<Output = Option<Given>> + use<> {
    picked(open_picker(false))
}

async fn picked(answer: Promise) -> Option<Given> {
    let given = JsFuture::from(answer).await.ok().filter(JsValue::is_object)?;
    Some(Given(given.unchecked_into()))
}

pub async fn choices(given: Vec<Given>, progress: Progress) -> Result<Vec<Choice>, Text> {
    let json = in_worker(given, None, progress).await?.as_string().unwrap_or_default();
    serde_json::from_str(&json).map_err(|_| Text::new(Import::Stopped))
}

pub async fn convert(
    given: Vec<Given>,
    path: String,
    progress: Progress,
) -> Result<Converted, Text> {
    let mut files = Files::default();
    for pair in in_worker(given, Some(path), progress).await?.unchecked_into::<Array>() {
        let pair: Array = pair.unchecked_into();
        let path = FilePath::new(&pair.get(0).as_string().unwrap_or_default());
        files.insert_shared(path, Arc::from(pair.get(1).unchecked_into::<Uint8Array>().to_vec()));
    }
    Ok(Converted { files })
}

/// Dropping it ends the worker, unless that has answered.
struct Job(PageJob);

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

async fn in_worker(
    given: Vec<Given>,
    path: Option<String>,
    progress: Progress,
) -> Result<JsValue, Text> {
    let on_progress = Closure::<dyn Fn(usize)>::new(move |files| progress.set(files));
    let given = given.into_iter().map(|given| given.0).collect();
    let job = Job(start_job(given, path, on_progress.into_js_value()));
    JsFuture::from(job.0.answer()).await.map_err(|thrown| {
        let json = js_sys::JSON::stringify(&thrown).ok().and_then(|json| json.as_string());
        let failure = json.and_then(|json| serde_json::from_str(&json).ok());
        failure.unwrap_or(Failure::Crashed).into()
    })
}

#[derive(Deserialize)]
#[serde(tag = "failure", rename_all = "kebab-case")]
enum Failure {
    Refused { message: Both },
    Changed { path: String },
    TooManyFiles { path: String, most: usize },
    NotFetched,
    OtherRelease,
    OutOfMemory,
    Crashed,
}

impl From<Failure> for Text {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { message } => Self::new(message),
            Failure::Changed { path } => Self::new(Web::FileChanged { path }),
            Failure::TooManyFiles { path, most } => {
                Self::new(Unread::TooManyFiles { path: FilePath::new(&path), most })
            }
            Failure::NotFetched => Self::new(Web::ImporterNotFetched),
            Failure::OtherRelease => Self::new(Web::NewRelease),
            Failure::OutOfMemory => Self::new(Web::OutOfMemory),
            Failure::Crashed => Self::new(Import::Stopped),
        }
    }
}
