api: torchvision.transforms.v2.ToPureTensor
description:
  zh: 把 `tv_tensors` 中带类别的张量变回普通张量。
  en: Turns the typed tensors of `tv_tensors` back into plain ones.
signature: ()
recipe: 'lambda image: image'
prose:
  zh: Paddle 只有普通张量，省去这一步即可。
  en: Paddle has only plain tensors, so leave the step out.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.ToPureTensor()(image)
    paddle: result = image
