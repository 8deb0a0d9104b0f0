api: torch.nn.modules.loss._Loss
description:
  zh: 各个损失层的基类，保存 `reduction`。
  en: The base class of the loss layers, which keeps `reduction`.
signature: (size_average=None, reduce=None, reduction='mean')
examples:
  - torch: |-
      class Loss(torch.nn.modules.loss._Loss):
          pass

      result = Loss(reduction='sum').reduction
    paddle: |-
      class Loss(nn.Layer):
          def __init__(self, reduction='mean'):
              super().__init__()
              self.reduction = reduction

      result = Loss(reduction='sum').reduction
