api: torch.cuda.device_of
description:
  zh: 暂时切换到某个 Tensor 所在的设备。
  en: Changes to a tensor's device for a while.
signature: (obj)
recipe: paddle.device.device_guard(obj.place)
examples:
  - torch: |-
      x = torch.ones(2).cuda(1)
      with torch.cuda.device_of(x):
          result = torch.zeros(2, device='cuda')
    paddle: |-
      x = paddle.ones([2]).cuda(1)
      with paddle.device.device_guard(x.place):
          result = paddle.zeros([2])
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
