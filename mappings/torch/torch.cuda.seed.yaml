api: torch.cuda.seed
description:
  zh: 给当前的 GPU 设一个随机的种子。
  en: Gives the current GPU a random seed.
signature: ()
recipe: paddle.cuda.manual_seed(int(np.random.default_rng().integers(2 ** 31)))
examples:
  - torch: torch.cuda.seed()
    paddle: |-
      seed = int(np.random.default_rng().integers(2 ** 31))
      paddle.cuda.manual_seed(seed)
    skip:
      zh: 需要 GPU。
      en: Needs a GPU.
