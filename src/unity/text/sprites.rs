//! Notes about sprites, masks, Tilemaps and particles.

messages! {
    pub enum SpriteNote {
        Adaptive =>
            "Its Tile Mode is Adaptive, which stretches the tiles to fit. Here the last tile is cut off, as with Continuous.",
            "它的 Tile Mode 是 Adaptive，会拉伸各块以正好填满。这里与 Continuous 一样，最后一块被裁掉一部分。";
        ManyTiles =>
            "It repeats its sprite more often than the scene has room for, so the sprite is stretched.",
            "它的精灵重复的次数超出了场景的上限，所以改为拉伸。";
        NoOutline =>
            "Its sprite's outline is damaged, or has too many corners. The whole rectangle is drawn.",
            "它的精灵轮廓已损坏，或顶点过多。这里绘制整个矩形。";
        MaskSource =>
            "Its Sprite Mask is left out, because the Mask Source is a renderer other than a Sprite Renderer.",
            "它的精灵遮罩被略去，因为 Mask Source 是精灵渲染器以外的渲染器。";
        TilesTogether { most: usize } =>
            "Its Mode is Individual, but only {most} tiles of a scene can sort one by one. These sort together, as in Chunk mode.",
            "它的 Mode 是 Individual，但一个场景最多只有 {most} 个瓦片能逐个排序。这些瓦片像 Chunk 模式那样一起排序。";
        LargeTilemap =>
            "The Tilemap is left out, because the scene has no room for so many tiles.", "瓦片地图被略去，因为瓦片的数量超出了场景的上限。";
        NotPlaying =>
            "The Particle System is left out. Play On Awake is off, so it shows nothing until a script starts it.",
            "粒子系统被略去。它的 Play On Awake 已关闭，在脚本启动它之前不会显示任何内容。";
        NoEmission =>
            "The Particle System is left out. It gives off no particles that could be seen while it stands still.",
            "粒子系统被略去。它在静止时不会发射任何看得见的粒子。";
        Trails => "The trails of the Particle System are left out.", "粒子系统的拖尾被略去。";
        StillCloud { count: usize } =>
            "The Particle System is not played. A still cloud stands in for it, with its material and sorting, and with this many particles: {count}. Their places are made up from its shape and speed.",
            "粒子系统不会播放。这里用一团静止的粒子（{count} 个）代替，材质和排序与它相同，粒子的位置根据它的形状和速度虚构。";
        Billboards =>
            "Its particles are drawn as squares that face the camera, whatever their Render Mode and Render Alignment.",
            "无论 Render Mode 和 Render Alignment 如何设置，它的粒子都画成朝向摄像机的正方形。";
        ParticleSprites =>
            "Its particles show the material's texture, and not the sprites of its Texture Sheet Animation.",
            "它的粒子显示材质的纹理，而不是 Texture Sheet Animation 中的精灵。";
    }
}
