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
    }
}
