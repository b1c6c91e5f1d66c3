//! What all of the view depends on: the pipeline, the cameras' roles, and URP's asset and renderer.

use std::rc::Rc;

use super::source::Source;
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::scene::schema::{List, material};
use crate::scene::{ShaderName, UrpRenderer, chosen_pipeline};
use crate::shader::shaderlab::Pipeline;
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::GameObject;
use crate::unity::output::SCENE_FILE;
use crate::unity::settings::{Evidence, PipelineAsset, scripts};
use crate::unity::text::view::UrpNote;
use crate::unity::yaml::{Class, Node, UnityObject};

pub struct Setup<'a> {
    pub pipeline: Pipeline,
    pub is_linear: bool,
    /// Those of active GameObjects. The one that the user orbits is first.
    pub cameras: Vec<Camera<'a>>,
    /// The scene's `RenderSettings`. A prefab has none.
    pub environment: Source,
    /// URP's. Like the next two, it is absent on the Built-in pipeline.
    pub asset: Source,
    /// The main camera's.
    pub renderer: Source,
    pub features: Vec<Rc<UnityObject>>,
}

pub struct Camera<'a> {
    pub owner: &'a GameObject,
    pub component: Source,
    /// What URP adds to it.
    pub data: Source,
}

impl Camera<'_> {
    pub fn is_enabled(&self) -> bool {
        self.component["m_Enabled"].flag() != Some(false)
    }

    pub fn is_overlay(&self) -> bool {
        self.data["m_CameraType"].integer() == Some(1)
    }

    pub fn has_target(&self) -> bool {
        self.component["m_TargetTexture"].reference().is_some()
    }

    /// Whether it starts a picture on some display.
    pub fn is_on_screen(&self) -> bool {
        self.is_enabled() && !self.is_overlay() && !self.has_target()
    }

    pub fn display(&self) -> i64 {
        self.component["m_TargetDisplay"].integer().unwrap_or(0)
    }

    pub fn depth(&self) -> f32 {
        self.component["m_Depth"].number().unwrap_or(0.0)
    }

    /// Whether it starts from a background of its own. Depth Only is 3, and Don't Clear is 4.
    pub fn has_background(&self) -> bool {
        !matches!(self.component["m_ClearFlags"].integer(), Some(3 | 4))
    }
}

impl<'a> Setup<'a> {
    pub fn new(cx: &mut Context<'a>) -> Self {
        let pipeline = cx.settings.pipeline.unwrap_or_else(|| of_shaders(cx));
        let mut setup = Self {
            pipeline,
            is_linear: match cx.settings.color_space_from {
                Evidence::Pipeline => pipeline == Pipeline::Urp,
                Evidence::File(_) | Evidence::Sky => cx.settings.is_linear,
            },
            cameras: cameras(cx, pipeline),
            environment: Source::of(cx.hierarchy.file.first(&Class::RenderSettings)),
            asset: match &cx.settings.asset {
                PipelineAsset::Urp(asset) => Source(asset.clone()),
                _ => Source::default(),
            },
            renderer: Source::default(),
            features: Vec::new(),
        };
        let renderer = setup.renderer_of(setup.main());
        setup.renderer = Source(follow(cx, &setup.asset, renderer));
        let listed = setup.renderer["m_RendererFeatures"].items().iter();
        setup.features = listed.filter_map(|it| follow(cx, &setup.renderer, it)).collect();
        setup
    }

    pub fn is_urp(&self) -> bool {
        self.pipeline == Pipeline::Urp
    }

    pub fn main(&self) -> Option<&Camera<'a>> {
        self.cameras.first()
    }

    /// The main camera's component, and what URP adds to it.
    pub fn main_parts(&self) -> [Source; 2] {
        self.main().map_or_else(Default::default, |it| [it.component.clone(), it.data.clone()])
    }

    /// The reference to a camera's renderer. URP takes the default for an index that it lacks.
    /// LWRP's asset has no list.
    pub fn renderer_of(&self, camera: Option<&Camera>) -> &Node {
        let listed = |index: &Node| {
            let renderer =
                &self.asset["m_RendererDataList"][usize::try_from(index.integer()?).ok()?];
            renderer.reference().map(|_| renderer)
        };
        let own = camera.and_then(|camera| listed(&camera.data["m_RendererIndex"]));
        own.or_else(|| listed(&self.asset["m_DefaultRendererIndex"]))
            .unwrap_or(self.asset["m_RendererDataList"][0].or(&self.asset["m_RendererData"]))
    }

    pub fn has_2d_renderer(&self) -> bool {
        self.renderer.0.as_deref().and_then(scripts::guid_of) == Some(scripts::RENDERER_2D)
    }
}

fn of_shaders(cx: &Context) -> Pipeline {
    let scene = FilePath::new(SCENE_FILE);
    let materials = cx.output.lists.get(&List::Material).into_iter().flatten();
    let names = materials.filter_map(|(_, entry)| entry.get(&material::SHADER)?.as_str());
    let shaders: Vec<_> = names.map(|name| ShaderName::new(&scene, name)).collect();
    chosen_pipeline(None, UrpRenderer::Universal, shaders.iter(), cx.project.files())
}

/// The camera that the user will orbit, if its picture reaches the screen.
pub fn main_camera<'a>(cx: &Context<'a>) -> Option<&'a GameObject> {
    let cameras = cameras(cx, cx.settings.pipeline.unwrap_or(Pipeline::Urp));
    cameras.first().filter(|it| it.is_on_screen()).map(|it| it.owner)
}

fn cameras<'a>(cx: &Context<'a>, pipeline: Pipeline) -> Vec<Camera<'a>> {
    let camera = |owner: &'a GameObject| {
        Some(Camera {
            owner,
            component: Source::of(Some(owner.component(&Class::Camera)?)),
            data: Source::of(
                owner.script(scripts::URP_CAMERA).filter(|_| pipeline == Pipeline::Urp),
            ),
        })
    };
    let mut cameras: Vec<_> = cx.hierarchy.active().filter_map(camera).collect();
    let claim_to_be_main = |it: &Camera| {
        let is_tagged = it.owner.object["m_TagString"].text() == Some("MainCamera");
        (!it.is_on_screen(), it.display(), !is_tagged, !it.has_background())
    };
    if let Some(main) = (0..cameras.len()).min_by_key(|at| claim_to_be_main(&cameras[*at])) {
        cameras[..=main].rotate_right(1);
    }
    cameras
}

fn follow(cx: &mut Context, holder: &Source, reference: &Node) -> Option<Rc<UnityObject>> {
    reference.reference()?;
    let used = Use { reference, holder: holder.0.as_ref()?, object: holder.name() };
    let found = cx.follow(used, AssetKind::Settings);
    found.map_err(|cause| cx.output.left_out(used.object, UrpNote::UnreadPart { cause })).ok()
}
