//! Notes about images, sprites and render textures.

use super::files::Unread;
use crate::base::files::FilePath;

messages! {
    pub enum TextureNote {
        NoTexture { cause: Unread } =>
            "A texture is left out, so the shader uses its default one. {cause}",
            "一张纹理被略去，着色器改用它的默认纹理。{cause}";
        NoSprite { cause: Unread } =>
            "A white rectangle stands in for the sprite. {cause}", "精灵由一个白色矩形代替。{cause}";
        NoRenderTexture { cause: Unread } => "The render texture is left out. {cause}", "渲染纹理被略去。{cause}";
        NotInSheet { path: FilePath } =>
            "The sprite is left out, because `{path}` no longer has it. Unity finds none either: look at that file's Texture Type, and at its sprites in the Sprite Editor.",
            "精灵被略去，因为 `{path}` 中已经没有它。Unity 同样找不到它：请检查该文件的 Texture Type，以及 Sprite Editor 中的各个精灵。";
        LookAlike { name: &'static str } =>
            "The image `{name}` comes with Unity, and is not among the project's files. A look-alike stands in for it.",
            "图像 `{name}` 是 Unity 自带的，不在项目的文件中。这里用一张相似的图代替。";
        Unread { path: FilePath, fault: ImageFault } => "`{path}` cannot be read: {fault}.", "无法读取 `{path}`：{fault}。";
        Differs { path: FilePath, difference: Difference } => "`{path}` {difference}", "`{path}` {difference}";
        OtherClass { path: FilePath, class: String } =>
            "`{path}` holds a `{class}`, which whypixel cannot use here.", "`{path}` 中是一个 `{class}`，whypixel 无法在这里使用它。";
        OtherImporter { path: FilePath } =>
            "The sprites of `{path}` are made by a package's importer, which whypixel cannot run.",
            "`{path}` 的精灵由某个包的导入器生成，whypixel 无法运行它。";
        NotFlat { path: FilePath } =>
            "`{path}` is a cube, a volume or an array, and whypixel draws only into 2D textures.",
            "`{path}` 是立方体、三维或数组纹理，而 whypixel 只能绘制到二维纹理中。";
        ManyRenderTextures { most: usize } =>
            "A scene can have {most} render textures, and this is one more.", "一个场景最多只能有 {most} 张渲染纹理，这一张超出了上限。";
    }

    /// Each follows a file's name.
    pub enum Difference {
        Smaller { width: u32, height: u32 } =>
            "is scaled down to {width} × {height}, which is smaller than in Unity, so that the scene fits in memory.",
            "被缩小到 {width} × {height}，比在 Unity 中更小，以免场景占用过多内存。";
        CutAtOne =>
            "has values above 1, which are cut off at 1 here. Its brightest parts give less light than in Unity.",
            "含有大于 1 的值，这里把它们截断为 1。它最亮的部分不如在 Unity 中亮。";
        MirrorOnce =>
            "has the Wrap Mode Mirror Once, which browsers lack. Mirror stands in for it.",
            "的 Wrap Mode 是 Mirror Once，浏览器不支持它。这里用 Mirror 代替。";
        NormalsFromGrey =>
            "is made into a normal map with Create from Grayscale. Unity does not publish how, so its bumps may be stronger or weaker there.",
            "通过 Create from Grayscale 转成法线贴图。Unity 没有公开具体算法，所以凹凸在 Unity 中可能更强或更弱。";
        MirroredBall =>
            "is made into a cubemap as the picture of a mirrored ball. Which way it faces is a guess.",
            "被当作镜面球的照片转成立方体贴图。它的朝向是猜测的。";
        FewerSlices => "has more slices than the 255 that are read.", "的切片多于 255 层，只读取前 255 层。";
        PlainMipmaps =>
            "has plain mipmaps here, without its Preserve Coverage, Fadeout or Convolution. From far away it looks different than in Unity.",
            "在这里使用普通的 mipmap，没有应用 Preserve Coverage、Fadeout 或 Convolution。从远处看会与 Unity 中不同。";
        DefaultSettings { cause: Unread } => "has the default import settings here. {cause}", "在这里使用默认的导入设置。{cause}";
        OneWrap => "has a Wrap Mode for each axis. Here both have that of U.", "的两个轴各有自己的 Wrap Mode。这里两个轴都使用 U 轴的。";
        FourChannels =>
            "has a Color Format that whypixel lacks. One with a byte each for red, green, blue and alpha stands in for it.",
            "的 Color Format 是 whypixel 没有的。这里用红、绿、蓝和 Alpha 各占一个字节的格式代替。";
        NoMsaa => "is drawn into without its anti-aliasing.", "在这里绘制时没有抗锯齿。";
        NoMipmaps => "has no mipmaps here.", "在这里没有 mipmap。";
    }

    pub enum ImageFault {
        UnknownFormat =>
            "it is not a PNG, JPEG, TGA, TIFF, PSD, EXR, HDR, BMP or GIF image", "它不是 PNG、JPEG、TGA、TIFF、PSD、EXR、HDR、BMP 或 GIF 图像";
        CutShort => "it is damaged or incomplete", "它已损坏或不完整";
        Decoder { cause: String } => "it is damaged ({cause})", "它已损坏（{cause}）";
        NoPixels => "it has no pixels", "它没有任何像素";
        Compression => "it is compressed in a way that whypixel does not read", "whypixel 不支持它的压缩方式";
        PixelFormat => "whypixel does not read its colour mode or bit depth", "whypixel 不支持它的颜色模式或位深";
        TooLarge { most: u32 } => "a side is longer than {most} pixels", "它的边长超过了 {most} 像素";
        TooHeavy { megabytes: u32 } =>
            "unpacking it would take more than {megabytes} MB. Save it smaller, or as a PNG",
            "解压它需要超过 {megabytes} MB 的内存。请把它改小，或另存为 PNG";
        TooMany { megapixels: u32 } =>
            "with it the scene's images have more than {megapixels} megapixels", "加上它，场景中的图像将超过 {megapixels} 百万像素";
    }
}
