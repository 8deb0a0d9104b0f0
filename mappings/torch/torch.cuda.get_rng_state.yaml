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
      zh: 把状态当作 Tensor 使用，或恢复 PyTorch 保存的状态时，Paddle 报错：它的状态是专门的对象。只把它原样传给 `paddle.cuda.set_rng_state`；从 PyTorch 的检查点继续训练时，重新设种子。
      en: Using the state as a tensor, or restoring one that PyTorch saved, raises an error in Paddle, whose state is an object of its own. Only hand it back to `paddle.cuda.set_rng_state`; to resume from PyTorch's checkpoint, seed anew.
    inputs: [member-read, saved-or-loaded]
