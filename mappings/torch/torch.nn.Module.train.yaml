api: torch.nn.Module.train
description:
  zh: 把模块及其子模块切换到训练模式，影响 Dropout 和 BatchNorm 等层。
  en: Puts the module and its submodules in training mode, which affects layers such as Dropout and BatchNorm.
signature: (mode=True)
paddle:
  api: paddle.nn.Module.train
  signature: (mode=True)
params:
  - torch: mode
    paddle: mode
    note:
      zh: 为 `True` 时进入训练模式，为 `False` 时进入推理模式。
      en: '`True` for training mode, `False` for evaluation mode.'
examples:
  - torch: |-
      model = torch.nn.Dropout()
      result = model.train() is model
    paddle: |-
      model = paddle.nn.Dropout()
      result = model.train() is model
  - torch: |-
      model = torch.nn.Dropout()
      result = model.train(mode=False).training, model.train(True).training
    paddle: |-
      model = paddle.nn.Dropout()
      result = model.train(mode=False).training, model.train(True).training
  - title:
      zh: 子模块重写了 `train`
      en: A submodule that overrides `train`
    note:
      zh: 从外到内逐层调用；如果重写的方法还改动了自己的子层，就在 `model.train()` 之后单独调用它。
      en: Call it layer by layer from the outside in. If the override also changes its own sublayers, call it alone after `model.train()` instead.
    torch: |-
      class Frozen(torch.nn.Dropout):
          def train(self, mode=True):
              return super().train(False)

      model = torch.nn.Sequential(Frozen())
      model.train()
      result = model[0].training
    paddle: |-
      class Frozen(paddle.nn.Dropout):
          def train(self, mode=True):
              return super().train(False)

      model = paddle.nn.Sequential(Frozen())
      for layer in model.modules():
          layer.train()
      result = model[0].training
older:
  - recipe: self.train() if mode else self.eval()
  - recipe: in_mode(self, mode)
caveats:
  - note:
      zh: 子层重写了 `train`（如用来冻结 BatchNorm）时，Paddle 不会调用它，而是直接设置 `training`，重写就悄悄失效了。
      en: Where a sublayer overrides `train`, as to freeze BatchNorm, Paddle never calls it and sets `training` directly, so the override silently stops working.
    if: any(type(layer).train is not torch.nn.Module.train for layer in self.modules() if layer is not self)
    signs: [def train]
    example:
      torch: |-
        class Frozen(torch.nn.Dropout):
            def train(self, mode=True):
                return super().train(False)

        model = torch.nn.Sequential(Frozen())
        model.train()
        result = model[0].training
      paddle: |-
        class Frozen(paddle.nn.Dropout):
            def train(self, mode=True):
                return super().train(False)

        model = paddle.nn.Sequential(Frozen())
        model.train()
        result = model[0].training
    fix: {call: train_with_overrides}
