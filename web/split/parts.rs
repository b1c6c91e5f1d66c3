//! What the first load leaves out.
//!
//! A part takes the functions that its patterns name, and with them all code and data that nothing
//! in the first load reaches. No choice here can break the app, since a call into a part that is
//! missing fetches it. But that holds the page, so `src/ui/shell/waiting.rs` has actions wait for
//! their parts, and `tests/browser/parts.test.js` names any late function that lesson one calls.

/// A pattern is the start of the path where a function is defined, in whole names. After a `~` it is
/// any text in the function's name, which includes its generic arguments.
pub struct Part {
    /// `web/parts.js` and `src/ui/platform/parts.rs` ask for it by this.
    pub name: &'static str,
    pub takes: &'static [&'static str],
    /// The exceptions, which every visit calls.
    pub leaves: &'static [&'static str],
}

pub const PARTS: &[Part] = &[
    // With WebGPU the browser does all this.
    Part {
        name: "webgl2",
        takes: &["~wgpu_core::", "wgpu_hal", "glow", "naga"],
        leaves: &[
            "naga::keywords",
            "naga::racy_lock",
            "naga::proc::keyword_set",
            "~<wgpu::dispatch::",
            "~<wgpu::api::",
        ],
    },
    Part {
        name: "chinese",
        takes: &["~::in_chinese", "whypixel::base::text::spacing"],
        leaves: &[],
    },
    Part {
        name: "lessons",
        takes: &["whypixel::course::lesson::embedded::tables"],
        leaves: &[
            "whypixel::course::lesson::embedded::tables::folder_common",
            // The first screen's controls edit this lesson's shader.
            "whypixel::course::lesson::embedded::tables::folder_zwrite",
        ],
    },
    Part {
        name: "rest",
        takes: &[
            // Fixes, trials, searches and surveys.
            "whypixel::diagnosis::experiment",
            "whypixel::diagnosis::fix",
            "whypixel::diagnosis::survey",
            "whypixel::diagnosis::text",
            "whypixel::diagnosis::trial::prove::against",
            "whypixel::diagnosis::findings::stencil::repair",
            "whypixel::gpu::rendered::Rendered::stories",
            "whypixel::ui::inspector::remedy::show",
            "whypixel::ui::inspector::sheets::problems",
            "whypixel::ui::inspector::sheets::remedies",
            // URP, surface shaders, sprites and canvases.
            "whypixel::frame::urp",
            "whypixel::diagnosis::findings::light_loop",
            "whypixel::shader::library::built_in::tables::packages",
            "whypixel::course::lesson::twin::port::port",
            "whypixel::shader::library::surface::SurfaceShader::compile",
            "whypixel::scene::kit::cartoon",
            "whypixel::scene::model::ui",
            "whypixel::diagnosis::findings::ui",
            // The editor, what it says of mistakes, and challenges.
            "whypixel::ui::editor::Editor::show",
            "egui::widgets::text_edit::builder",
            "egui::text_selection::text_cursor_state",
            "whypixel::shader::text",
            "whypixel::scene::text",
            "whypixel::course::text::lesson",
            "whypixel::course::lesson::challenge",
            "whypixel::ui::shell::pages::step::StepPage::grade",
            // The other pages, and the sandbox's work.
            "whypixel::ui::shell::pages::guide",
            "whypixel::ui::shell::pages::sandbox",
            "whypixel::ui::shell::sandboxing",
            "whypixel::ui::viewport::project::menu::show",
            "whypixel::ui::sandbox::Selection::reading",
            "whypixel::work::sandbox::edit::Edit",
            "whypixel::work::sandbox::intake",
            "whypixel::scene::stage",
            // Sharing, backups and older work.
            "whypixel::ui::shell::saving::Saver::carry_out",
            "whypixel::ui::shell::saving::sharing",
            "~whypixel::ui::shell::saving::list::",
            "whypixel::work::store::backup",
            "whypixel::work::store::Store::backup",
            "whypixel::work::store::Store::restore",
            "whypixel::work::store::Store::put_sandbox",
            "whypixel::work::document::Document::used_files",
            "whypixel::work::document::Document::all_files",
            "whypixel::work::migration",
            "whypixel::scene::migration",
            // Teachers' courses.
            "whypixel::course::packed",
            "whypixel::course::identity",
            "whypixel::course::lesson::figure_pixels",
            "whypixel::work::store::hand_in",
            "whypixel::ui::lesson::figure",
            "whypixel::ui::shell::courses",
            // Imports and decoders.
            "whypixel::ui::platform::importer",
            "whypixel::ui::shell::importing::jobs",
            "whypixel::ui::shell::importing::Importing::open",
            "whypixel::scene::assets::Assets::mesh",
            "whypixel::scene::import",
            "~whypixel::scene::import_record::ImportRecord",
            "base64",
            "crc32fast",
            "data_url",
            "encoding_rs::variant",
            "image",
            "miniz_oxide",
            "png",
            "pulldown_cmark::scanners::scan_entity",
            "sha2",
            "zip",
            // Scripts, and kinds of font, that our own fonts do not have.
            "harfrust::aat::common",
            "harfrust::aat::morx",
            "harfrust::ot::shaper::arabic",
            "harfrust::ot::shaper::hangul",
            "harfrust::ot::shaper::indic",
            "harfrust::ot::shaper::khmer",
            "harfrust::ot::shaper::myanmar",
            "harfrust::ot::shaper::use_",
            "harfrust::ot::shaper::vowel_constraints",
            "harfrust::tag_table",
            "~::finish::<harfrust::ot::lookup::context::",
            "~::finish::<harfrust::ot::lookup::gsub::",
            "read_fonts::model::metrics::glyph",
            "read_fonts::model::metrics::scaled::ScaledGlyphMetrics::v_origin_y",
            "read_fonts::ps::type1",
            "read_fonts::tables::aat",
            "read_fonts::tables::variations",
            "skrifa::outline::autohint::shape::GsubHandler",
            "skrifa::outline::glyf::hint",
            "skrifa::outline::varc",
            // What a glyph of one colour does not need of its rasteriser.
            "vello_common::clip",
            "vello_cpu::dispatch::single_threaded::SingleThreadedDispatcher::Debug",
            "vello_cpu::dispatch::single_threaded::SingleThreadedDispatcher::Dispatcher::stroke_path",
            "vello_cpu::filter::gaussian_blur",
            "vello_cpu::fine::Fine::indexed_fill",
            "~vello_cpu::fine::highp::",
            "~vello_cpu::fine::lowp::blend::",
            "~vello_cpu::fine::lowp::compose::",
            // A sort of more than 20 things is large, and there is one for each type and each order.
            "core::slice::sort::stable::driftsort_main",
        ],
        leaves: &[
            "whypixel::diagnosis::fix::sprite_masks::Mask::of",
            "whypixel::ui::shell::courses::fetching::Wanted",
            "~driftsort_main::<&",
            "~driftsort_main::<(alloc::string::String, alloc::sync::Arc<",
            "~driftsort_main::<whypixel::ui::host::",
            "~driftsort_main::<whypixel::frame::",
            "~driftsort_main::<usize",
        ],
    },
];
