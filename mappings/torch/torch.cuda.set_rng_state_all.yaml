api: torch.cuda.set_rng_state_all
description:
  zh: 恢复所有 GPU 上随机数生成器的状态。
  en: Restores the state of every GPU's random number generator.
signature: (new_states)
paddle:
  api: paddle.set_cuda_rng_state
  signature: (state_list)
params:
  - torch: new_states
    paddle: state_list
    note:
      zh: 每块 GPU 一个状态，须来自同一框架。
      en: One state for each GPU, from the same framework.
examples:
  - torch: torch.cuda.set_rng_state_all(torch.cuda.get_rng_state_all())
    paddle: paddle.set_cuda_rng_state(paddle.get_cuda_rng_state())
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
