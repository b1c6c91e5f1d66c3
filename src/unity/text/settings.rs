//! Notes about a project's settings.

use super::files::Unread;

messages! {
    pub enum SettingsNote {
        UnreadFile { cause: Unread } =>
            "These settings cannot be read, so those of a new project stand in. {cause}",
            "无法读取这些设置，因此改用新项目的设置。{cause}";
        UnreadPipeline { cause: Unread } =>
            "The render pipeline asset that is named here cannot be read, so other settings stand in for it. {cause}",
            "无法读取这里指定的渲染管线资源，因此改用其他设置。{cause}";
        FoundAsset =>
            "No project settings say which URP asset is in use. This one is among the files, so it is taken.",
            "没有项目设置说明正在使用哪个 URP 资源。文件中有这一个，因此采用它。";
        Hdrp =>
            "The project uses HDRP, which whypixel does not have. The scene is drawn with URP under the default sky, and its lights are dimmed to fit, so the lighting and the order of the passes differ from Unity's.",
            "项目使用 HDRP，而 whypixel 没有它。场景改用 URP 在默认天空下绘制，光源也相应调暗，因此光照和各 Pass 的顺序与 Unity 不同。";
        CustomPipeline =>
            "The project has a render pipeline of its own, which is a script and does not run here. The scene is drawn with URP or the Built-in pipeline, whichever its shaders fit.",
            "项目有自己的渲染管线，它是脚本，不会在这里运行。场景改用 URP 或内置管线绘制，取决于其着色器适合哪一个。";
        Absent { pipeline: Assumed, color_space: Assumed } =>
            "There is no ProjectSettings folder, so layers have no names and the quality is that of a new project. {pipeline} {color_space}",
            "没有 ProjectSettings 文件夹，因此图层没有名称，画质采用新项目的设置。{pipeline}{color_space}";
        Samples { samples: i64 } => "MSAA is set to {samples} samples. It is drawn with 4.", "MSAA 设为 {samples} 个采样，这里用 4 个绘制。";
        ThreeCascades => "Shadows have 3 cascades. They are drawn with 4.", "阴影有 3 级级联，这里用 4 级绘制。";
    }

    pub enum Assumed {
        UrpByComponents =>
            "URP is assumed, since a camera or a light has the data of a scriptable pipeline.",
            "摄像机或光源带有可编程渲染管线的数据，因此假定为 URP。";
        UrpByShaders => "URP is assumed, since a shader is written for it.", "有着色器是为 URP 编写的，因此假定为 URP。";
        BuiltIn => "The Built-in pipeline is assumed, since nothing points to URP.", "没有任何迹象表明使用了 URP，因此假定为内置管线。";
        SpaceBySky { space: &'static str } =>
            "The colour space is taken to be {space}, by the sky's colour that the scene stores.",
            "根据场景中保存的天空颜色，色彩空间假定为 {space}。";
        SpaceOfNewProject { space: &'static str } =>
            "The colour space is taken to be {space}, that pipeline's default.", "色彩空间假定为该管线默认的 {space}。";
    }
}
