"""The optimizers, activations, losses and classical models agree with PyTorch."""

from functools import partial

import pytest
from torch_comparison import Autograd, assert_agrees, torch

functional = torch.nn.functional
tensor = partial(torch.tensor, dtype=torch.float64)


def optimizer(make):
    class Stepper:
        def __init__(self, *settings):
            self.settings, self.optimizer = settings, None

        def step(self, params, grads):
            if self.optimizer is None:  # AdaGrad sizes its state as it is made
                self.param = params.clone()
                self.optimizer = make([self.param], *self.settings)
            self.param.data, self.param.grad = params, grads
            self.optimizer.step()
            return self.param

    return Stepper


def differentiated(function):
    class Layer(Autograd):
        output = staticmethod(function)

    return Layer


def clip_gradients(grads, max_norm):
    params = [tensor(each) for each in grads]
    for param in params:
        param.grad = param.clone()
    torch.nn.utils.clip_grad_norm_(params, max_norm)
    return [param.grad for param in params]


def learning_rate(step, warmup, total, max_lr, min_lr):
    """PyTorch's line cannot start at 0 and its cosine never stops, so both are pinned here."""
    sgd = torch.optim.SGD([tensor([])], max_lr)
    if step < warmup:
        schedule = torch.optim.lr_scheduler.LinearLR(sgd, 1e-12, total_iters=warmup)
    else:
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(sgd, total - warmup, min_lr)
        step = min(step, total) - warmup
    for _ in range(step):
        sgd.step()
        schedule.step()
    return schedule.get_last_lr()[0]


def kl_divergence(logits, target):
    return functional.kl_div(logits.log_softmax(dim=1), target, reduction="batchmean")


class DPO(Autograd):
    wanted = (0, 1)

    def output(self, chosen, rejected, ref_chosen, ref_rejected):
        margin = (chosen - rejected) - (ref_chosen - ref_rejected)
        return -functional.logsigmoid(self.settings[0] * margin).mean()


class Graph:
    def __init__(self):
        self.nodes = []

    def leaf(self, x):
        return self._keep(tensor(x, requires_grad=True))

    def add(self, a, b):
        return self._keep(self.nodes[a] + self.nodes[b])

    def mul(self, a, b):
        return self._keep(self.nodes[a] * self.nodes[b])

    def relu(self, a):
        return self._keep(self.nodes[a].relu())

    def value(self, a):
        return self.nodes[a]

    def backward(self, out):
        output = self.nodes[out]
        return torch.autograd.grad(output, self.nodes, retain_graph=True, materialize_grads=True)

    def _keep(self, node):
        self.nodes.append(node)
        return len(self.nodes) - 1


def with_ones(x):
    return functional.pad(x, (0, 1), value=1)


def fit_linear(x, y):
    return torch.linalg.lstsq(with_ones(x), y[:, None]).solution[:, 0]


def fit_logistic(x, y, lr, steps):
    theta = tensor([0] * (x.shape[1] + 1), requires_grad=True)
    sgd = torch.optim.SGD([theta], lr)
    for _ in range(steps):
        sgd.zero_grad()
        functional.binary_cross_entropy_with_logits(with_ones(x) @ theta, y).backward()
        sgd.step()
    return theta


def pca(x, k):
    torch.manual_seed(0)
    components = torch.pca_lowrank(x, q=min(x.shape))[2][:, :k]
    signs = components.gather(0, components.abs().argmax(dim=0, keepdim=True)).sign()
    return (x - x.mean(dim=0)) @ (components * signs)


PEERS = {
    "sgd-with-momentum": optimizer(torch.optim.SGD),
    "adagrad": optimizer(lambda params, lr, eps: torch.optim.Adagrad(params, lr, eps=eps)),
    "rmsprop": optimizer(torch.optim.RMSprop),
    "adamw": optimizer(
        lambda params, lr, b1, b2, *rest: torch.optim.AdamW(params, lr, (b1, b2), *rest)
    ),
    "cosine-schedule": learning_rate,
    "relu": differentiated(torch.relu),
    "sigmoid": differentiated(torch.sigmoid),
    "tanh": differentiated(torch.tanh),
    "gelu": differentiated(partial(functional.gelu, approximate="tanh")),
    "mse": differentiated(functional.mse_loss),
    "binary-cross-entropy": differentiated(functional.binary_cross_entropy_with_logits),
    "kl-divergence": differentiated(kl_divergence),
    "dpo-loss": DPO,
    "scalar-autograd": Graph,
    "linear-regression": fit_linear,
    "logistic-regression": fit_logistic,
    "pca": pca,
}


@pytest.mark.parametrize("slug", PEERS)
def test_the_reference_agrees_with_pytorch(slug):
    assert_agrees(slug, PEERS[slug])


def test_clipping_agrees_but_for_the_epsilon_that_pytorch_adds():
    assert_agrees("gradient-clipping", clip_gradients, tolerance=1e-5)
