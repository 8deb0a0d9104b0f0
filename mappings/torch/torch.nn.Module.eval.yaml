api: torch.nn.Module.eval
description:
  zh: 把模块及其子模块切换到推理模式，不影响梯度的记录。
  en: Puts the module and its submodules in evaluation mode; gradients are still recorded.
signature: ()
paddle:
  api: paddle.nn.Module.eval
  signature: ()
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.BatchNorm1d(2), torch.nn.Dropout(0.5))
      result = model.eval()(x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.BatchNorm1D(2), paddle.nn.Dropout(0.5))
      result = model.eval()(x)
  - torch: |-
      model = torch.nn.Dropout()
      result = model.eval() is model, model.training
    paddle: |-
      model = paddle.nn.Dropout()
      result = model.eval() is model, model.training
older:
  - recipe: in_mode(self, False)
caveats:
  - note:
      zh: 有模块重写了 `train` 时，Paddle 的 `eval` 不会调用它，只是设置 `training`；PyTorch 会对每个模块调用 `train(False)`。
      en: Where a module overrides `train`, Paddle's `eval` never runs it and only sets `training`; PyTorch calls `train(False)` on every module.
    if: any(type(layer).train is not torch.nn.Module.train for layer in self.modules())
    signs: [def train]
    example:
      torch: |-
        class AlwaysOn(torch.nn.Dropout):
            def train(self, mode=True):
                return super().train(True)

        model = torch.nn.Sequential(AlwaysOn())
        model.eval()
        result = model[0].training
      paddle: |-
        class AlwaysOn(paddle.nn.Dropout):
            def train(self, mode=True):
                return super().train(True)

        model = paddle.nn.Sequential(AlwaysOn())
        model.eval()
        result = model[0].training
    fix: {call: train_with_overrides, arguments: {mode: 'False'}}
