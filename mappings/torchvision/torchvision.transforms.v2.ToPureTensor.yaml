api: torchvision.transforms.v2.ToPureTensor
description:
  zh: 把 `tv_tensors.Image` 等张量子类变回普通张量。
  en: Turns tensor subclasses such as `tv_tensors.Image` back into plain tensors.
signature: ()
recipe: 'lambda image: image'
state: removable
reason:
  zh: Paddle 只有普通张量，从变换列表中删去这一步即可。
  en: Paddle has only plain tensors, so drop the step from the list of transforms.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import tv_tensors
      from torchvision.transforms import v2

      result = v2.ToPureTensor()(tv_tensors.Image(image))
    paddle: result = image
