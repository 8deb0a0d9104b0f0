api: torchvision.ops.Permute
description:
  zh: 调换张量各维顺序的层。
  en: A layer that reorders a tensor’s dimensions.
signature: (dims)
examples:
  - setup: x = torch.rand(1, 2, 3, 4)
    torch: |-
      import torchvision

      result = torchvision.ops.Permute([0, 2, 3, 1])(x)
    paddle: |-
      class Permute(nn.Layer):
          def __init__(self, dims):
              super().__init__()
              self.dims = dims

          def forward(self, x):
              return x.transpose(self.dims)

      result = Permute([0, 2, 3, 1])(x)
