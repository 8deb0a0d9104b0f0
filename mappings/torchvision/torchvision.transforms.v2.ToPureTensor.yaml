api: torchvision.transforms.v2.ToPureTensor
description:
  zh: 把 `tv_tensors.Image` 等张量子类变回普通张量。
  en: Turns tensor subclasses such as `tv_tensors.Image` back into plain tensors.
signature: ()
recipe: 'lambda image: image'
prose:
  zh: Paddle 只有普通张量，省去这一步即可。
  en: Paddle has only plain tensors, so leave the step out.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import tv_tensors
      from torchvision.transforms import v2

      result = v2.ToPureTensor()(tv_tensors.Image(image))
    paddle: result = image
