api: torch.cuda.device_of
description:
  zh: 暂时切换到某个 Tensor 所在的设备。
  en: Changes to a tensor's device for a while.
signature: (obj)
paddle:
  api: paddle.device.device_guard
  signature: (device)
params:
  - torch: obj
    paddle: device
    differs: type
    convert: obj.place
    note:
      zh: 一个 Tensor，要切换到它所在的设备；Paddle 接收设备本身。
      en: A tensor whose device is switched to; Paddle takes the device itself.
examples:
  - for: [obj]
    torch: |-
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
