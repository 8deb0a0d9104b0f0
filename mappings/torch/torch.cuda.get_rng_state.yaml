api: torch.cuda.get_rng_state
description:
  zh: 返回一块 GPU 上随机数生成器的状态。
  en: Returns the state of one GPU's random number generator.
signature: (device='cuda')
paddle:
  api: paddle.cuda.get_rng_state
  signature: (device=None)
params:
  - torch: device
    paddle: device
    same_default: true
caveats:
  - note:
      zh: PyTorch 的状态是 Tensor，Paddle 的是专门的状态对象，两者不能互换。
      en: PyTorch's state is a tensor and Paddle's an object of its own; they are not interchangeable.
    inputs: [later-use]
