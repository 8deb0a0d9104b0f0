api: torch.cuda.set_rng_state
description:
  zh: 恢复一块 GPU 上随机数生成器的状态。
  en: Restores the state of one GPU's random number generator.
signature: (new_state, device='cuda')
paddle:
  api: paddle.cuda.set_rng_state
  signature: (new_state, device=None)
params:
  - torch: new_state
    paddle: new_state
    note:
      zh: 先前由同一框架的 `get_rng_state` 取得的状态。
      en: A state from the same framework's `get_rng_state`.
  - torch: device
    paddle: device
    same_default: true
