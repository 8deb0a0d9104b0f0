api: torch.nn.Module.eval
description:
  zh: 把模块及其子模块切换到推理模式，不影响梯度的记录。
  en: Puts the module and its submodules in evaluation mode; gradients are still recorded.
signature: ()
paddle:
  api: paddle.nn.Module.eval
  signature: ()
  url: https://www.paddlepaddle.org.cn/documentation/docs/zh/develop/api/paddle/nn/Layer_cn.html
examples:
  - setup: x = torch.tensor([[1.0, 2.0], [-1.0, 0.5]])
    torch: |-
      model = torch.nn.Sequential(torch.nn.BatchNorm1d(2), torch.nn.Dropout(0.5))
      result = model.eval()(x)
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.BatchNorm1D(2), paddle.nn.Dropout(0.5))
      result = model.eval()(x)
  - title:
      zh: 手动调用重写的 `train`
      en: Calling an overridden `train` yourself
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
      model[0].train(False)
      result = model[0].training
caveats:
  - note:
      zh: PyTorch 的 `eval` 会逐层调用 `train(False)`；Paddle 只设置 `training`，重写的 `train` 不会执行。
      en: PyTorch's `eval` calls `train(False)` on every module; Paddle only sets `training`, so an overridden `train` never runs.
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
