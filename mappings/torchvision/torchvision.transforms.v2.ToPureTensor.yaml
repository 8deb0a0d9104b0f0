api: torchvision.transforms.v2.ToPureTensor
description:
  zh: 把带类别的张量变回普通张量；Paddle 只有普通张量，这一步可以省去。
  en: Turns tagged tensors back into plain ones. Paddle has only plain ones, so the step can go.
signature: ()
recipe: 'lambda image: image'
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.ToPureTensor()(image)
    paddle: |-
      transform = lambda image: image
      result = transform(image)
