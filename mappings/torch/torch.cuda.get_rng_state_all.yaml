api: torch.cuda.get_rng_state_all
description:
  zh: 返回所有 GPU 上随机数生成器的状态。
  en: Returns the state of every GPU's random number generator.
signature: ()
paddle:
  api: paddle.get_cuda_rng_state
  signature: ()
examples:
  - torch: states = torch.cuda.get_rng_state_all()
    paddle: states = paddle.get_cuda_rng_state()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
