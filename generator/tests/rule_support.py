"""A sound page, and a quick way to lint one text."""

from mapdoc.core.source import Source
from mapdoc.lint.check import Context, check_all

PAGE = """\
## [ torch 参数更多 ]torch.f
### [torch.f](https://pytorch.org/docs/stable/generated/torch.f.html)
```python
torch.f(input, dim=0, *, out=None)
```

### [paddle.f](https://www.paddlepaddle.org.cn/documentation/docs/zh/api/paddle/f_cn.html)
```python
paddle.f(x, axis=0, dtype=None, name=None)
```

PyTorch 相比 Paddle 支持更多其他参数，具体如下：

### 参数映射

| PyTorch | PaddlePaddle | 备注 |
| --- | --- | --- |
| input | x | 输入，仅参数名不一致。 |
| dim | axis | 轴，仅参数名不一致。 |
| out | - | 输出，Paddle 无此参数，需要转写。 |
| - | dtype | 类型，PyTorch 无此参数，Paddle 保持默认即可。 |

### 转写示例
#### out：指定输出
```python
# PyTorch 写法
torch.f(x, out=y)

# Paddle 写法
paddle.assign(paddle.f(x), y)
```
"""


def found_in(path, text, frameworks=False):
    """The rule of each finding, in the order of the text."""
    findings = check_all([Source(path, text)], Context.of(None, frameworks))[0].result.findings
    return [one.rule for one in sorted(findings, key=lambda one: (one.line, one.column))]
