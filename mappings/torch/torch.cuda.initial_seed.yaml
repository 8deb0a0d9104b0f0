api: torch.cuda.initial_seed
description:
  zh: 返回当前 GPU 的随机种子。
  en: Returns the current GPU's random seed.
signature: ()
recipe: paddle.base.core.default_cuda_generator(paddle.cuda.current_device()).initial_seed()
examples:
  - torch: result = torch.cuda.initial_seed()
    paddle: result = paddle.base.core.default_cuda_generator(paddle.cuda.current_device()).initial_seed()
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
