// The component for ships that take orders as one.
using UnityEngine;
using UnityEngine.Events;

namespace Voidhelm
{
    /// <summary>Its members are the pilots under it in the hierarchy, and those whose `squad` it is.</summary>
    [AddComponentMenu("Voidhelm/Voidhelm Squad"), DisallowMultipleComponent]
    public sealed class VoidhelmSquad : VoidhelmMember, IOrderable
    {
        [Tooltip("The shape in which it travels.")]
        public Formation formation;

        [Tooltip("The distance between neighbours. At 0 it suits their hulls."), Min(0)]
        public float spacing;

        public UnityEvent<OrderKind> orderStarted = new UnityEvent<OrderKind>();
        public UnityEvent<OrderKind, Outcome> orderFinished = new UnityEvent<OrderKind, Outcome>();

        Formation toldFormation;
        float toldSpacing;

        public SquadId Squad => (SquadId)Id;
        public SquadStatus Status => Api.GetSquadStatus(Squad);

        /// <summary>A new array of its members.</summary>
        public VoidhelmPilot[] GetPilots() => System.Array.FindAll(World.GetPilots(), pilot => pilot.squad == this);

        /// <summary>What it is doing and why, in English.</summary>
        public string Explain() => Api.Explain(Squad);

        void IOrderable.GiveOrders(Queueing how, ArraySlice<Order> orders) => Api.GiveSquadOrders(Squad, how, orders);

        private protected override Id[] Add(VoidhelmWorld to) => new Id[] { to.Api.AddSquad(Catalogue.NameOf(this)) };

        internal override void Read() => (toldFormation, toldSpacing) = (Status.Formation, (float)Status.Spacing);

        internal override string FindMistake() =>
            TryGetComponent(out VoidhelmEntity _) ? "a squad needs a game object of its own, with its ships under that" : null;

        internal void TellChanges()
        {
            if (formation != toldFormation || spacing != toldSpacing)
                Api.SetSquadFormation(Squad, toldFormation = formation, Mathf.Max(toldSpacing = spacing, 0));
        }

        internal void Handle(in Event happened)
        {
            if (happened.Kind == EventKind.OrderStarted)
                orderStarted.Invoke((OrderKind)happened.Detail);
            else if (happened.Kind == EventKind.OrderEnded)
                orderFinished.Invoke((OrderKind)happened.Detail, happened.Outcome);
        }
    }
}
