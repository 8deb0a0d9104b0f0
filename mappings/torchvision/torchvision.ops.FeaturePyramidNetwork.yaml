api: torchvision.ops.FeaturePyramidNetwork
description:
  zh: 特征金字塔网络。
  en: A feature pyramid network.
state: missing
reason:
  zh: Paddle 没有这个层。每层用 1×1 卷积统一通道数，自顶向下加上最近邻放大后的上一层，再各过一个 3×3 卷积。
  en: Paddle has no such layer. Give each level a 1×1 convolution, add the level above, enlarged by nearest neighbours, from the top down, and end each with a 3×3 convolution.
