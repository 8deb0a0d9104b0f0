api: torchvision.models.detection.maskrcnn_resnet50_fpn
description:
  zh: 构建 Mask R-CNN 模型。
  en: Builds the Mask R-CNN model.
state: missing
reason:
  zh: '`paddle.vision.models` 没有这个模型。逐层移植它的定义并搬运权重，或到单独安装的 PaddleDetection 里找同类的模型。'
  en: '`paddle.vision.models` lacks this model. Port its definition layer by layer and carry the weights over, or look for its like in PaddleDetection, which is installed separately.'
